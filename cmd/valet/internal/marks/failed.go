package marks

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"valet/cmd/valet/internal/console"
	"valet/solver"
)

// MakeFolder makes the folder for [Sheet.SaveFailed]. It refuses one that has
// files, which could be overwritten, or taken for this time's failures.
func MakeFolder(folder string) error {
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		return fmt.Errorf("the folder %s is not empty; --failed needs a new or empty one", folder)
	}
	return os.MkdirAll(folder, 0o750)
}

// SaveFailed gives each student with a wrong or longer answer a folder of their
// own. That has the input of each such case, and a report on them.
func (s Sheet) SaveFailed(folder string, cases []solver.Input) error {
	var errs []error
	for i, name := range s.folderNames() {
		errs = append(errs, s[i].saveFailed(filepath.Join(folder, name), cases))
	}
	return cmp.Or(errs...)
}

func (s Student) saveFailed(folder string, cases []solver.Input) error {
	var errs []error
	save := func(file, text string) {
		errs = append(errs, os.MkdirAll(folder, 0o750), os.WriteFile(filepath.Join(folder, file), []byte(text), 0o640))
	}
	var report strings.Builder
	for i, m := range s.Marks[:min(len(s.Marks), len(cases))] { // an answer too many has no case
		if m.Wrong() || m.Status == solver.Longer {
			file := fmt.Sprintf("case-%0*d.txt", len(strconv.Itoa(len(cases))), i+1)
			save(file, cases[i].Text)
			m.report(&report, file)
		}
	}
	if report.Len() > 0 {
		save("report.txt", s.total().sentence()+"\n"+report.String())
	}
	return cmp.Or(errs...)
}

func (m Mark) report(out *strings.Builder, file string) {
	out.WriteString("\n" + file + ": " + console.Printable(m.sentence()) + "\n")
	if m.Run != nil && m.Run.Output != "" {
		out.WriteString("Its output begins:\n" + console.Indented(m.Run.Output))
	}
	if m.Run != nil && m.Run.Errors != "" {
		out.WriteString("Its standard error ends:\n" + console.Indented(m.Run.Errors))
	}
}

// folderNames are the students' paths from the deepest folder that holds them
// all, so that ann/main.py and bob/main.py stay apart. One student needs none.
func (s Sheet) folderNames() []string {
	names := make([]string, len(s))
	if len(s) < 2 {
		return names
	}
	const separator = string(filepath.Separator)
	for i, student := range s {
		path, _ := filepath.Abs(student.File) // which fails only if the working folder is gone
		names[i] = strings.TrimPrefix(path, filepath.VolumeName(path))
	}
	shared := names[0]
	for _, name := range names {
		for !strings.HasPrefix(name, shared) || shared != "" && !strings.HasSuffix(shared, separator) {
			shared = shared[:len(shared)-1]
		}
	}
	for i := range names {
		names[i] = names[i][len(shared):]
	}
	return names
}
