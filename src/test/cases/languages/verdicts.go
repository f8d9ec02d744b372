package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"time"
)

var kept [][]byte

func touched(size int) []byte {
	block := make([]byte, size)
	for i := 0; i < size; i += 1024 {
		block[i] = 1
	}
	return block
}

func down(depth int) int {
	if depth == 0 {
		return 0
	}
	return down(depth-1) + 1
}

func main() {
	var action string
	fmt.Fscan(bufio.NewReader(os.Stdin), &action)
	switch action {
	case "loose":
		fmt.Print("3 \r\n\r\n")
		return
	case "nothing":
		return
	case "binary":
		os.Stdout.Write([]byte{0, 27, 255})
	case "throw":
		fmt.Println(3)
		fmt.Println(kept[len(action)]) // the crash
	case "exit":
		fmt.Println(3)
		os.Exit(7)
	case "noise":
		os.Stderr.WriteString(strings.Repeat("x", 4<<20))
	case "spin":
		for {
		}
	case "sleep":
		time.Sleep(time.Minute)
	case "flood":
		for {
			os.Stdout.WriteString(strings.Repeat("x", 1<<16))
		}
	case "at-once":
		kept = append(kept, touched(1<<30))
	case "bit-by-bit":
		for i := 0; i < 1024; i++ {
			kept = append(kept, touched(1<<20))
		}
	case "imitate":
		os.Stderr.WriteString("fatal error: runtime: out of memory\n")
		os.Exit(137)
	case "nearly-all":
		kept = append(kept, touched(115<<20))
	case "garbage":
		for i := 0; i < 100; i++ {
			kept = [][]byte{touched(10 << 20)}
		}
	case "deep":
		down(200000)
	case "endless":
		down(-1)
	}
	fmt.Printf("%.0f\n", 3.0)
}
