package solver

import (
	"strings"
	"testing"

	"valet/solver/internal/plugin"
)

func TestAPuzzleWithNoContestSaysSo(t *testing.T) {
	defer func(all []*plugin.Kind) { kinds = all }(kinds)
	kinds = []*plugin.Kind{{Name: "maze", Noun: "a maze"}}
	if _, err := ContestOf("maze"); err == nil || !strings.Contains(err.Error(), "no test set for a maze") || Kinds()[0].HasContest {
		t.Errorf("got %v", err)
	}
}
