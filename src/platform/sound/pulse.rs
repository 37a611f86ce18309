//! Sound through PulseAudio or PipeWire. The effects go into the server's sample cache, so the
//! server does the mixing and silence costs nothing.

use std::{ffi::CString, io::BufReader, os::unix::net::UnixStream};

use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError};

use crate::app::{Cue, SAMPLE_RATE};

pub(super) struct Mixer {
    socket: BufReader<UnixStream>,
    version: u16,
}

fn name(cue: Cue) -> CString {
    CString::new(format!("so_long-{cue:?}")).expect("it has no NUL")
}

impl Mixer {
    pub fn open() -> Option<Self> {
        let socket = BufReader::new(UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?);
        let mut mixer = Self {
            socket,
            version: protocol::MAX_VERSION,
        };
        mixer.introduce().ok()?;
        Cue::ALL
            .into_iter()
            .try_for_each(|cue| mixer.upload(cue))
            .ok()?;
        Some(mixer)
    }

    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        // One request is open at a time, so they need no numbers.
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn introduce(&mut self) -> Result<(), ProtocolError> {
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        // The server trusts its own user with any cookie, but hangs up on one of the wrong length.
        let cookie = cookie
            .filter(|cookie| cookie.len() == 256)
            .unwrap_or(vec![0; 256]);
        let auth = protocol::AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        self.version = self.version.min(
            self.ask::<protocol::AuthReply>(&Command::Auth(auth))?
                .version,
        );
        let mut props = protocol::Props::new();
        props.set(protocol::Prop::ApplicationName, c"so_long");
        self.ask::<protocol::SetClientNameReply>(&Command::SetClientName(props))
            .map(drop)
    }

    fn upload(&mut self, cue: Cue) -> Result<(), ProtocolError> {
        let bytes: Vec<u8> = cue
            .samples()
            .into_iter()
            .flat_map(i16::to_le_bytes)
            .collect();
        let stream: protocol::CreateUploadStreamReply =
            self.ask(&Command::CreateUploadStream(protocol::UploadStreamParams {
                media_name: Some(name(cue)),
                sample_spec: protocol::SampleSpec {
                    format: protocol::SampleFormat::S16Le,
                    channels: 1,
                    sample_rate: SAMPLE_RATE,
                },
                channel_map: protocol::ChannelMap::mono(),
                length: bytes.len() as u32,
                props: protocol::Props::new(),
            }))?;
        for chunk in bytes.chunks(16 << 10) {
            protocol::write_memblock(self.socket.get_mut(), stream.channel, chunk, 0)?;
        }
        self.send(&Command::FinishUploadStream(stream.channel))?;
        protocol::read_ack_message(&mut self.socket).map(drop)
    }

    /// Fails once the server is gone.
    pub fn play(&mut self, cue: Cue) -> Result<(), ProtocolError> {
        let request = protocol::PlaySampleParams {
            sink_index: None,
            sink_name: Some(protocol::DEFAULT_SINK.into()),
            volume: protocol::Volume::NORM.as_u32(),
            name: name(cue),
            props: protocol::Props::new(),
        };
        self.send(&Command::PlaySample(request))?;
        // The reply is skipped unread: even a refusal, for want of a sink, may pass.
        let reply = protocol::read_descriptor(&mut self.socket)?;
        let mut body = std::io::Read::take(&mut self.socket, reply.length.into());
        std::io::copy(&mut body, &mut std::io::sink())?;
        Ok(())
    }
}
