//! How a child is set apart from us before its program starts.

use std::{io, os::unix::process::CommandExt, process::Command};

/// A limit of one byte stops a core dump even where dumps go to a program, which 0 does not.
const CORE_BYTES: libc::rlim_t = 1;
const FILE_BYTES: libc::rlim_t = 256 << 20;
const PROCESSOR_SECONDS: libc::rlim_t = 300;

/// Gives the child a session and process group of its own, out of reach of the user's Ctrl-C, and
/// has it sent `signal` if the thread that starts it dies, even of SIGKILL.
pub(super) fn set_apart(command: &mut Command, signal: libc::c_int) {
    let prepare = move || {
        // SAFETY: these are plain system calls, which may be made between `fork` and `exec`.
        unsafe {
            if libc::setsid() == -1 {
                return Err(io::Error::last_os_error());
            }
            libc::prctl(libc::PR_SET_PDEATHSIG, signal as libc::c_ulong);
        }
        Ok(())
    };
    // SAFETY: the closure neither allocates nor takes a lock.
    unsafe { command.pre_exec(prepare) };
}

/// Limits what the child may write and compute. Its memory is the supervisor's to watch, because a
/// limit on addresses breaks sanitizers and OpenGL.
pub(super) fn confine(command: &mut Command) {
    let prepare = || {
        adopt_orphans();
        for (resource, most) in [
            (libc::RLIMIT_CORE, CORE_BYTES),
            (libc::RLIMIT_FSIZE, FILE_BYTES),
            (libc::RLIMIT_CPU, PROCESSOR_SECONDS),
        ] {
            let limit = libc::rlimit {
                rlim_cur: most,
                rlim_max: most,
            };
            // SAFETY: the pointer is to a valid limit. A failure means that a lower one is set.
            unsafe { libc::setrlimit(resource, &limit) };
        }
        Ok(())
    };
    // SAFETY: the closure makes only system calls.
    unsafe { command.pre_exec(prepare) };
}

/// Makes this process the parent of any descendant whose own parent dies, so that none can slip
/// away. That lasts through `exec`.
pub(super) fn adopt_orphans() {
    // SAFETY: this only sets a flag of the calling process.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}
