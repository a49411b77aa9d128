//go:build unix

package process

import (
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// The test runs itself again, since a process that is suspended cannot resume itself.
func TestTimeSpentSuspendedIsNotCharged(t *testing.T) {
	const limit = 2 * time.Second
	if os.Getenv("SUSPEND") != "" {
		outcome, err := Run(t.Context(), []string{"sh", "-c", "kill -TSTP $PPID; sleep 0.3; sleep 0.1; echo done"}, "", limit)
		if err != nil || outcome.Fault != "" || outcome.Output != "done\n" {
			t.Errorf("%v, %+v", err, outcome)
		}
		return
	}
	var output strings.Builder
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env, again.Stdout = append(os.Environ(), "SUSPEND=1"), &output
	if err := again.Start(); err != nil {
		t.Fatal(err)
	}
	var status syscall.WaitStatus
	if _, err := syscall.Wait4(again.Process.Pid, &status, syscall.WUNTRACED, nil); err != nil || status.Exited() {
		t.Fatalf("it was not suspended: %v, %v", status, err)
	}
	time.Sleep(limit)
	_ = again.Process.Signal(syscall.SIGCONT) // or Wait fails
	if err := again.Wait(); err != nil {
		t.Errorf("%v: %s", err, &output)
	}
}

func TestTheEndOfOneRunSparesTheOthers(t *testing.T) {
	var runs sync.WaitGroup
	for _, script := range []string{"(sleep 0.3; echo done) | cat", "echo done", "sleep 60 & echo done"} {
		runs.Go(func() {
			if outcome, err := Run(t.Context(), []string{"sh", "-c", script}, "", 0); err != nil || outcome.Fault != "" || outcome.Output != "done\n" {
				t.Errorf("%s: %v, %+v", script, err, outcome)
			}
		})
	}
	runs.Wait()
}

func TestAProgramInThisFolderMustBeNamedSo(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", ".") // as Windows always has it
	if err := os.WriteFile("mine", nil, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := Find("mine"); err == nil || !strings.Contains(err.Error(), "write ./mine") || Find("./mine") != nil {
		t.Errorf("got %v", err)
	}
}
