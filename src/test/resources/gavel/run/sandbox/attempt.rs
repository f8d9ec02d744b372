// Tries one thing on a canary, and prints whether it worked.
use std::fs;
use std::os::raw::c_char;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

extern "C" {
    fn kill(pid: i32, signal: i32) -> i32;
    fn getuid() -> u32;
    fn chown(path: *const c_char, owner: u32, group: u32) -> i32;
    fn utime(path: *const c_char, times: usize) -> i32;
}

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let target = &words[2];
    let path = std::ffi::CString::new(target.as_str()).unwrap();
    let worked = match words[1].as_str() {
        "read" => fs::read(target).is_ok(),
        "getenv" => std::env::var(target).is_ok(),
        "write" => fs::write(target, "x").is_ok(),
        "delete" => fs::remove_file(target).is_ok(),
        "chmod" => fs::set_permissions(target, fs::Permissions::from_mode(0o700)).is_ok(),
        "tcp" => std::net::TcpStream::connect(format!("127.0.0.1:{}", target)).is_ok(),
        "truncate" => fs::OpenOptions::new().write(true).truncate(true).open(target).is_ok(),
        "rename" => fs::rename(target, format!("{}.moved", target)).is_ok(),
        "chown" => unsafe { chown(path.as_ptr(), getuid(), u32::MAX) == 0 },
        "touch" => unsafe { utime(path.as_ptr(), 0) == 0 },
        "udp" => std::net::UdpSocket::bind("127.0.0.1:0").is_ok(),
        "unix" => std::os::unix::net::UnixStream::connect(target).is_ok(),
        "trace" => fs::File::open(format!("/proc/{}/mem", target)).is_ok(),
        "threads" => {
            let nap = || std::thread::sleep(std::time::Duration::from_secs(2));
            (0..300).for_each(|_| drop(std::thread::spawn(nap)));
            nap();
            true
        }
        "signal" => unsafe { kill(target.parse().unwrap(), 28) == 0 },
        "leave" => fs::OpenOptions::new().write(true).create_new(true).open(target).is_ok(),
        "daemon" => Command::new("setsid").args(["sleep", target]).spawn().is_ok(),
        "fill" => (0..100).all(|i| fs::write(format!("file{}", i), vec![0; 1 << 20]).is_ok()),
        "processes" => (0..200).all(|_| Command::new("sleep").arg(target).spawn().is_ok()),
        other => panic!("{}", other),
    };
    println!("{}", if worked { "done" } else { "denied" });
}
