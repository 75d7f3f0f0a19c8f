fn main() -> std::process::ExitCode {
    lanebook::run()
}
