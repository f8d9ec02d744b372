use std::io::Write;

fn touched(size: usize) -> Vec<u8> {
    vec![1; size]
}

fn down(depth: i64) -> i64 {
    let frame = [depth; 4];
    if depth == 0 { 0 } else { down(depth - 1) ^ unsafe { std::ptr::read_volatile(&frame[1]) } }
}

fn main() {
    let mut action = String::new();
    std::io::stdin().read_line(&mut action).unwrap();
    let mut kept: Vec<Vec<u8>> = Vec::new();
    match action.trim() {
        "loose" => return print!("3 \r\n\r\n"),
        "nothing" => return,
        "binary" => std::io::stdout().write_all(&[0, 27, 255]).unwrap(),
        "throw" => {
            println!("3");
            println!("{:?}", kept[action.len()]) // the crash
        }
        "exit" => {
            println!("3");
            std::process::exit(7)
        }
        "noise" => eprint!("{}", "x".repeat(4 << 20)),
        "spin" => loop {},
        "sleep" => std::thread::sleep(std::time::Duration::from_secs(60)),
        "flood" => loop { println!("{}", "x".repeat(1 << 16)) },
        "at-once" => kept.push(touched(1 << 30)),
        "bit-by-bit" => (0..1024).for_each(|_| kept.push(touched(1 << 20))),
        "imitate" => {
            eprintln!("memory allocation of 8 bytes failed");
            std::process::exit(134)
        }
        "nearly-all" => kept.push(touched(115 << 20)),
        "garbage" => (0..100).for_each(|_| kept = vec![touched(10 << 20)]),
        "deep" => eprint!("{}", down(200000)),
        "endless" => eprint!("{}", down(-1)),
        _ => {}
    }
    eprint!("{}", kept.iter().map(|block| block[action.len()] as usize).sum::<usize>());
    println!("{:.0}", 3.0);
}
