//! Finds the function that crashed in the stack of a Go panic.
//!
//! Every nil pointer has the same message, so only that function tells two such crashes apart.

use crate::base::text::shorten;

const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 300;

/// The lines after a panic, as far as the function that crashed. Without a stack there are none.
pub(crate) fn down_to_crash<'a>(after: impl Iterator<Item = &'a str>) -> Vec<String> {
    let after: Vec<&str> = after.take(MOST_LINES).collect();
    let length = crash(&after).map_or(0, |(at, _)| at + 1);
    after[..length].iter().map(|line| shorten(line, LONGEST_LINE)).collect()
}

/// Such as `example.com/widgets/pkg/sync.(*Controller).run`.
pub(crate) fn crashed_function(after: &[String]) -> Option<&str> {
    crash(after).map(|(_, function)| function)
}

fn crash<S: AsRef<str>>(after: &[S]) -> Option<(usize, &str)> {
    let lines = after.iter().map(AsRef::as_ref).enumerate();
    let stack = lines.skip_while(|(_, line)| !line.starts_with("goroutine ")).skip(1);
    let stack = stack.take_while(|(_, line)| !line.is_empty());
    let frames: Vec<_> = stack.filter_map(|(at, line)| Some((at, function(line)?))).collect();
    // Handlers that caught the panic and raised it again stand above its first `panic` frame.
    let raised = frames.iter().rposition(|(_, function)| *function == "panic").unwrap_or(0);
    let is_runtime = |function: &str| {
        function == "panic" || ["runtime.", "internal/"].iter().any(|own| function.starts_with(own))
    };
    frames[raised..].iter().copied().find(|(_, function)| !is_runtime(function))
}

fn function(line: &str) -> Option<&str> {
    let (function, _arguments) = line.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    Some(function).filter(|function| !function.contains(char::is_whitespace))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn handlers_and_the_runtime_are_passed_over() {
        let after = "[signal SIGSEGV]\n\ngoroutine 7 [running]:\nexample.com/a.Recover.func1()\n\
            \t/a.go:1 +0x1\npanic({0x1, 0x2})\n\t/panic.go:2\nruntime.mapassign(0x0)\n\t/map.go:3\n\
            example.com/b.(*C).sync(0xc0, {0x1})\n\t/b.go:4\nmain.main()";
        let stack = down_to_crash(after.lines());
        assert_eq!((stack.len(), crashed_function(&stack)), (10, Some("example.com/b.(*C).sync")));
        assert!(down_to_crash("exit status 2\nusage(1)".lines()).is_empty());
    }
}
