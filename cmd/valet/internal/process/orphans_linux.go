package process

import (
	"os"
	"strconv"
	"strings"
	"syscall"
)

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// inherited are the children that this process had before it ran any program, such as the
// tee of "> >(tee log)". They must be left running.
var inherited map[int]int

// adoptOrphans catches the processes that leave a program's group: once their
// parents have ended, they become children of this process.
func adoptOrphans() {
	const setChildSubreaper = 36
	_, _, _ = syscall.RawSyscall(syscall.SYS_PRCTL, setChildSubreaper, 1, 0) // if refused, there is still the group
	inherited = children()
}

// endOrphans ends every adopted process, but for those of the running groups.
func endOrphans(running map[int]bool) {
	for ended := true; ended; {
		ended = false
		for pid, group := range children() {
			if _, spared := inherited[pid]; !spared && !running[pid] && !running[group] && syscall.Kill(pid, syscall.SIGKILL) == nil {
				_, _ = syscall.Wait4(pid, nil, 0, nil) // which hands its own children over
				ended = true
			}
		}
	}
}

// children gives the process group of each child of this process.
func children() map[int]int {
	found, self := map[int]int{}, strconv.Itoa(os.Getpid())
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // "pid (name) state parent group …"
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		if len(fields) > 2 && fields[1] == self {
			found[pid], _ = strconv.Atoi(fields[2])
		}
	}
	return found
}
