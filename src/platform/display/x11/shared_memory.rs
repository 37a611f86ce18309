//! A framebuffer that the X server reads directly, which spares large frames the trip through a socket.

use std::{
    fs::File,
    ops::{Deref, DerefMut},
    os::{fd::AsFd, unix::net::UnixStream},
};

use memmap2::MmapMut;
use x11rb::{
    connection::Connection,
    protocol::shm::{ConnectionExt as _, Seg},
    rust_connection::RustConnection,
};

use super::desktop::has_our_byte_order;
use crate::draw::{LentMemory, Size};

/// The version of MIT-SHM from which memory can be handed over as a file.
const FIRST_VERSION: (u16, u16) = (1, 2);

/// Makes memory for a frame of this size, and returns it with the server's name for it. That fails
/// if the server lacks MIT-SHM or runs elsewhere.
pub(super) fn share(server: &RustConnection, size: Size) -> Option<(LentMemory, Seg)> {
    if !can_share(server) {
        return None;
    }
    let file = file_in_memory()?;
    file.set_len((size.area() * size_of::<u32>()) as u64).ok()?;
    // SAFETY: the file has no name, and the server only reads it.
    let mapping = unsafe { MmapMut::map_mut(&file) }.ok()?;
    let segment = server.generate_id().ok()?;
    let read_only = true;
    // A relay such as SSH drops the file on the way, and the server then refuses.
    let request = server.shm_attach_fd(segment, file, read_only).ok()?;
    request.check().ok()?;
    Some((Box::new(SharedPixels(mapping)), segment))
}

fn can_share(server: &RustConnection) -> bool {
    // Only a Unix socket can carry a file, and only such a socket has this kind of address.
    let socket = server.stream().as_fd().try_clone_to_owned();
    let is_local = socket.is_ok_and(|socket| UnixStream::from(socket).local_addr().is_ok());
    is_local
        && has_our_byte_order(server)
        && version(server).is_some_and(|version| version >= FIRST_VERSION)
}

fn version(server: &RustConnection) -> Option<(u16, u16)> {
    let reply = server.shm_query_version().ok()?.reply().ok()?;
    Some((reply.major_version, reply.minor_version))
}

#[cfg(target_os = "linux")]
fn file_in_memory() -> Option<File> {
    use std::os::fd::FromRawFd;

    // SAFETY: the name is a C string, and nothing else owns the new descriptor.
    unsafe {
        let descriptor = libc::memfd_create(c"so_long frame".as_ptr(), libc::MFD_CLOEXEC);
        (descriptor >= 0).then(|| File::from_raw_fd(descriptor))
    }
}

/// The BSDs each make such a file in a way of their own, so they use the socket.
#[cfg(not(target_os = "linux"))]
fn file_in_memory() -> Option<File> {
    None
}

struct SharedPixels(MmapMut);

impl Deref for SharedPixels {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for SharedPixels {
    fn deref_mut(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}
