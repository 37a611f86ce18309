//! The server's numbers for the names that we share with window managers.

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        WM_STATE,
        _NET_SUPPORTED,
        _NET_WM_ICON,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
    }
}
