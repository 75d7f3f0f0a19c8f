//! Handing a file or a folder to whichever program the system opens it with.

use std::io;
use std::path::Path;

#[cfg(not(windows))]
pub fn open(path: &Path) -> io::Result<()> {
    open::that_detached(path)
}

/// Microsoft's documentation asks for COM, and for `SEE_MASK_NOASYNC` from a thread that is about to end.
#[cfg(windows)]
pub fn open(path: &Path) -> io::Result<()> {
    use windows_sys::Win32::System::Com::{
        COINIT_APARTMENTTHREADED, COINIT_DISABLE_OLE1DDE, CoInitializeEx, CoUninitialize,
    };
    use windows_sys::Win32::UI::Shell::{SEE_MASK_FLAG_NO_UI, SEE_MASK_NOASYNC, SHELLEXECUTEINFOW, ShellExecuteExW};
    use windows_sys::Win32::UI::WindowsAndMessaging::SW_SHOWNORMAL;

    let file = wide(std::path::absolute(path)?);
    let mut request = SHELLEXECUTEINFOW {
        cbSize: size_of::<SHELLEXECUTEINFOW>() as u32,
        fMask: SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
        lpFile: file.as_ptr(),
        nShow: SW_SHOWNORMAL,
        ..Default::default()
    };
    // SAFETY: `file` ends in a zero and outlives the call, and COM is ended only if it was started here.
    unsafe {
        let has_com = CoInitializeEx(std::ptr::null(), (COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE) as u32) >= 0;
        let opened = if ShellExecuteExW(&mut request) == 0 { Err(io::Error::last_os_error()) } else { Ok(()) };
        if has_com {
            CoUninitialize();
        }
        opened
    }
}

/// Text as Windows takes it.
#[cfg(windows)]
pub(super) fn wide(text: impl AsRef<std::ffi::OsStr>) -> Vec<u16> {
    std::os::windows::ffi::OsStrExt::encode_wide(text.as_ref()).chain([0]).collect()
}
