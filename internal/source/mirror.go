package source

import (
	"context"
	"encoding/binary"
	"io"
	"os"
	"slices"
	"sync"

	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/cache"
	"github.com/go-git/go-git/v5/plumbing/format/packfile"
	gitobject "github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/plumbing/storer"
	"github.com/go-git/go-git/v5/storage/filesystem"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const (
	maxMirrors = 16
	// A mirror starts afresh at this many packs, since each slows every look-up.
	maxPacks = 32
	maxTips  = 64
	// A smaller pack is stored as loose objects, as Git does.
	minPackObjects = 100
	// go-git indexes a pack in memory, and inflates each object there.
	maxPackObjects = 1_000_000
	maxObjectBytes = 128 << 20
	diskBlockBytes = 4096
)

// mirrors keeps bare copies of Git repositories, and drops the least recently used.
type mirrors struct {
	dir      string
	maxBytes int64
	turns    turns

	mu sync.Mutex
	// resting holds the mirrors that are not in use, oldest first.
	resting []*mirror
}

// mirror holds Git objects. With a commit it has all of its files and, unless
// it is shallow, all of its ancestors. It has one user at a time.
type mirror struct {
	key, dir string
	shallow  bool
	objects  *filesystem.Storage
	// borrowed, if set, is a checkout's repository, which is only read.
	borrowed storer.EncodedObjectStorer
	// tips are the latest commits fetched, which the server need not send again.
	tips    []plumbing.Hash
	commits map[plumbing.Hash]*commitNode
	packs   int
	bytes   int64
	broken  bool
}

func (p *mirrors) use(ctx context.Context, key string, shallow bool, work func(*mirror) error) error {
	if shallow {
		key += "-shallow"
	}
	release, err := p.turns.take(ctx, key)
	if err != nil {
		return err
	}
	defer release()
	m, err := p.wake(key, shallow)
	if err != nil {
		return err
	}
	defer p.rest(m)
	return work(m)
}

func (p *mirrors) wake(key string, shallow bool) (*mirror, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.IndexFunc(p.resting, func(m *mirror) bool { return m.key == key }); i >= 0 {
		m := p.resting[i]
		p.resting = slices.Delete(p.resting, i, i+1)
		return m, nil
	}
	dir, err := os.MkdirTemp(p.dir, "")
	if err != nil {
		return nil, err
	}
	objects := filesystem.NewStorageWithOptions(osfs.New(dir), cache.NewObjectLRU(2*cache.MiByte), filesystem.Options{KeepDescriptors: true})
	return &mirror{key: key, dir: dir, shallow: shallow, objects: objects, commits: map[plumbing.Hash]*commitNode{}}, nil
}

func (p *mirrors) rest(m *mirror) {
	if m.broken || m.bytes == 0 || m.packs >= maxPacks {
		m.remove()
		return
	}
	p.mu.Lock()
	p.resting = append(p.resting, m)
	var total int64
	for _, m := range p.resting {
		total += m.bytes
	}
	var dropped []*mirror
	for len(p.resting) > maxMirrors || total > p.maxBytes {
		total -= p.resting[0].bytes
		dropped = append(dropped, p.resting[0])
		p.resting = slices.Delete(p.resting, 0, 1)
	}
	p.mu.Unlock()
	for _, m := range dropped {
		m.remove()
	}
}

func (m *mirror) remove() {
	_ = m.objects.Close()
	_ = os.RemoveAll(m.dir)
}

// holder returns the store that has an object: the mirror's own, unless only the borrowed one has it.
func (m *mirror) holder(hash plumbing.Hash) storer.EncodedObjectStorer {
	if m.borrowed != nil && m.objects.HasEncodedObject(hash) != nil {
		return m.borrowed
	}
	return m.objects
}

func (m *mirror) commit(hash plumbing.Hash) (*gitobject.Commit, error) {
	return gitobject.GetCommit(m.holder(hash), hash)
}

func (m *mirror) has(hash plumbing.Hash) bool { return m.holder(hash).HasEncodedObject(hash) == nil }

// store adds a pack that has been downloaded whole.
func (m *mirror) store(ctx context.Context, pack io.ReadSeeker, subject string) error {
	objects, inflated, err := inspectPack(ctx, pack, subject)
	if err != nil {
		return err
	}
	length, err := pack.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = pack.Seek(0, io.SeekStart)
	}
	if err != nil {
		return err
	}
	if objects < minPackObjects {
		m.bytes += inflated + objects*diskBlockBytes
		var parser *packfile.Parser
		if parser, err = packfile.NewParserWithStorage(packfile.NewScanner(pack), m.objects); err == nil {
			_, err = parser.Parse()
		}
	} else {
		m.packs, m.bytes = m.packs+1, m.bytes+length
		err = packfile.UpdateObjectStorage(m.objects, pack)
	}
	m.broken = m.broken || err != nil
	return err
}

// inspectPack streams through a pack, to refuse one that would not fit in memory.
func inspectPack(ctx context.Context, pack io.Reader, subject string) (objects, inflated int64, err error) {
	scanner := packfile.NewScanner(pack)
	_, count, err := scanner.Header()
	if err != nil {
		return 0, 0, err
	}
	if count > maxPackObjects {
		return 0, 0, tooMany("the history of "+subject, maxPackObjects, "objects")
	}
	for range count {
		length, err := nextObjectLength(scanner)
		if err != nil {
			return 0, 0, err
		}
		if length > maxObjectBytes {
			return 0, 0, problem.Unable(v1alpha1.LimitExceededReason, "the history of %s holds a file of more than %s, the limit", subject, size(maxObjectBytes))
		}
		if ctx.Err() != nil {
			return 0, 0, ctx.Err()
		}
		inflated += int64(length)
	}
	return int64(count), inflated, nil
}

func nextObjectLength(scanner *packfile.Scanner) (uint64, error) {
	header, err := scanner.NextObjectHeader()
	if err != nil {
		return 0, err
	}
	if uint64(header.Length) > maxObjectBytes {
		return uint64(header.Length), nil
	}
	var start firstBytes
	written, _, err := scanner.NextObject(&start)
	if err != nil || !header.Type.IsDelta() {
		return uint64(written), err
	}
	// A delta starts with the lengths of its base and of its result.
	_, skip := binary.Uvarint(start)
	length, _ := binary.Uvarint(start[max(skip, 0):])
	return max(length, uint64(written)), nil
}

// firstBytes is a writer that keeps enough for two varints.
type firstBytes []byte

func (f *firstBytes) Write(data []byte) (int, error) {
	*f = append(*f, data[:min(len(data), 2*binary.MaxVarintLen64-len(*f))]...)
	return len(data), nil
}
