package keyservice

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	signer "github.com/aws/aws-sdk-go-v2/aws/signer/v4"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/fluxcd/pkg/auth"
	fluxaws "github.com/fluxcd/pkg/auth/aws"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/sops"
)

const awsEntry = "sops.aws-kms"

var (
	keyARN = regexp.MustCompile(`^arn:(aws[\w-]*):kms:([a-z0-9-]+):\d+:(key|alias)/.+$`)
	// awsDomains are those of the partitions that do not use amazonaws.com.
	awsDomains = map[string]string{"aws-cn": "amazonaws.com.cn", "aws-eusc": "amazonaws.eu", "aws-iso": "c2s.ic.gov", "aws-iso-b": "sc2s.sgov.gov"}
)

func (s *Service) aws(ctx context.Context, as sops.Identity, key sops.MasterKey) ([]byte, error) {
	arn := keyARN.FindStringSubmatch(key.Fields["arn"])
	if arn == nil {
		return nil, errBadKey
	}
	region := arn[2]
	login, err := s.awsLogin(ctx, as, region, key.Fields["role"])
	if err != nil {
		return nil, err
	}
	encryptionContext := map[string]string{}
	for field, value := range key.Fields {
		if name, found := strings.CutPrefix(field, "context__map_"); found {
			encryptionContext[name] = value
		}
	}
	address := cmp.Or(os.Getenv("AWS_ENDPOINT_URL_KMS"), "https://kms."+region+"."+cmp.Or(awsDomains[arn[1]], "amazonaws.com")+"/")
	question := map[string]any{"KeyId": arn[0], "CiphertextBlob": key.Encrypted, "EncryptionContext": encryptionContext}
	answer, err := post[struct{ Plaintext []byte }](ctx, s, address, question, func(request *http.Request, body []byte) error {
		request.Header.Set("Content-Type", "application/x-amz-json-1.1")
		request.Header.Set("X-Amz-Target", "TrentService.Decrypt")
		return signer.NewSigner().SignHTTP(ctx, login, request, fmt.Sprintf("%x", sha256.Sum256(body)), "kms", region, time.Now())
	})
	return answer.Plaintext, err
}

// awsLogin assumes the role, if the key names one.
func (s *Service) awsLogin(ctx context.Context, as sops.Identity, region, role string) (aws.Credentials, error) {
	provider := fluxaws.NewCredentialsProvider(ctx, s.workloadIdentity(as, auth.WithSTSRegion(region))...)
	if entry, found := as.Secret[awsEntry]; found {
		var static struct {
			ID      string `json:"aws_access_key_id"`
			Secret  string `json:"aws_secret_access_key"`
			Session string `json:"aws_session_token"`
		}
		if yaml.Unmarshal(entry, &static) != nil {
			return aws.Credentials{}, invalidEntry(awsEntry)
		}
		provider = credentials.NewStaticCredentialsProvider(static.ID, static.Secret, static.Session)
	}
	if role != "" {
		provider = stscreds.NewAssumeRoleProvider(sts.New(sts.Options{Region: region, Credentials: provider, HTTPClient: s.http}), role,
			func(options *stscreds.AssumeRoleOptions) { options.RoleSessionName = "sops@releasepreview" })
	}
	login, err := provider.Retrieve(ctx)
	if err != nil {
		return login, loginFailed(as, awsEntry)
	}
	return login, nil
}
