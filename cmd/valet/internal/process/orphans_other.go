//go:build unix && !linux

package process

import "syscall"

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// These systems cannot adopt orphans, so a process that leaves its group lives on.

func adoptOrphans()           {}
func endOrphans(map[int]bool) {}
