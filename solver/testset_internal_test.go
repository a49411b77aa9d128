package solver

import (
	"strings"
	"testing"

	"valet/solver/internal/plugin"
)

func TestAPuzzleWithNoTestSetSaysSo(t *testing.T) {
	defer func(all []*plugin.Kind) { kinds = all }(kinds)
	kinds = []*plugin.Kind{{Name: "maze", Noun: "a maze"}}
	if _, err := TestSetOf("maze"); err == nil || !strings.Contains(err.Error(), "no test set for a maze") || Kinds()[0].HasTestSet {
		t.Errorf("got %v", err)
	}
}
