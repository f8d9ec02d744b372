// Tries one thing on a canary, and prints whether it worked.
package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"syscall"
	"time"
)

func attempt(action, target string) (err error) {
	switch action {
	case "read":
		_, err = os.ReadFile(target)
	case "getenv":
		if os.Getenv(target) == "" {
			err = errors.New("not set")
		}
	case "write":
		err = os.WriteFile(target, []byte("x"), 0o644)
	case "delete":
		err = os.Remove(target)
	case "chmod":
		err = os.Chmod(target, 0o700)
	case "truncate":
		err = os.Truncate(target, 0)
	case "rename":
		err = os.Rename(target, target+".moved")
	case "chown":
		err = os.Chown(target, os.Getuid(), os.Getgid())
	case "touch":
		err = os.Chtimes(target, time.Unix(1, 0), time.Unix(1, 0))
	case "udp":
		_, err = net.Dial("udp", "127.0.0.1:"+target)
	case "unix":
		_, err = net.Dial("unix", target)
	case "trace":
		_, err = os.Open("/proc/" + target + "/mem")
	case "threads":
		for i := 0; i < 300; i++ {
			go func() { runtime.LockOSThread(); time.Sleep(2 * time.Second) }()
		}
		time.Sleep(2 * time.Second)
	case "tcp":
		_, err = net.Dial("tcp", "127.0.0.1:"+target)
	case "signal":
		pid, _ := strconv.Atoi(target)
		err = syscall.Kill(pid, syscall.SIGWINCH)
	case "leave":
		_, err = os.OpenFile(target, os.O_CREATE|os.O_EXCL, 0o644)
	case "daemon":
		child := exec.Command("sleep", target)
		child.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		err = child.Start()
	case "fill":
		for i := 0; i < 100; i++ {
			os.WriteFile(fmt.Sprint("file", i), make([]byte, 1<<20), 0o644)
		}
	case "processes":
		for i := 0; i < 200; i++ {
			exec.Command("sleep", target).Start()
		}
		time.Sleep(time.Second)
	}
	return
}

func main() {
	if attempt(os.Args[1], os.Args[2]) == nil {
		fmt.Println("done")
	} else {
		fmt.Println("denied")
	}
}
