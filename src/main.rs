fn main() -> std::process::ExitCode {
    crusade::cli::run()
}
