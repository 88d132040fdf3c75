package forges

import (
	"encoding/json"
	"net/http"
	"slices"
)

// Comment is one on a request.
type Comment struct {
	Number int
	Body   string
}

// Status is one on a commit.
type Status struct{ Commit, State, Description string }

var bot = object{"id": 5, "login": "bot", "username": "bot"}

// Comments returns the comments as they now read, oldest first.
func (s *StandIn) Comments() []Comment {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.comments)
}

// Statuses returns every status that was set, oldest first.
func (s *StandIn) Statuses() []Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.statuses)
}

// serveFeedback serves what notification-controller writes. path is that below the repository.
func (s *StandIn) serveFeedback(w http.ResponseWriter, r *http.Request, path []string) {
	var sent struct{ Body, State, Description string }
	_ = json.NewDecoder(r.Body).Decode(&sent)
	last, reading := path[len(path)-1], r.Method == http.MethodGet
	thread := len(path) == 3 && (last == "comments" || last == "notes")
	switch {
	case thread && reading:
		listed := []object{}
		for i, comment := range s.comments {
			if comment.Number == number(path[1]) {
				listed = append(listed, object{"id": i + 1, "body": comment.Body, "user": bot, "author": bot})
			}
		}
		answer(w, http.StatusOK, listed)
	case thread:
		s.comments = append(s.comments, Comment{Number: number(path[1]), Body: sent.Body})
		answer(w, http.StatusCreated, object{"id": len(s.comments)})
	case (r.Method == http.MethodPatch || r.Method == http.MethodPut) && number(last) >= 1 && number(last) <= len(s.comments):
		s.comments[number(last)-1].Body = sent.Body
		answer(w, http.StatusOK, object{"id": number(last)})
	case last == "statuses" && reading:
		answer(w, http.StatusOK, []object{})
	case path[0] == "statuses" && r.Method == http.MethodPost:
		s.statuses = append(s.statuses, Status{Commit: last, State: sent.State, Description: sent.Description})
		answer(w, http.StatusCreated, object{"id": len(s.statuses)})
	default:
		answer(w, http.StatusNotFound, object{"message": "Not Found"})
	}
}
