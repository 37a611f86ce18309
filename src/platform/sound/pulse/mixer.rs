//! The conversation with the sound server. The effects go into the server's sample cache, so the
//! server does the mixing and silence costs nothing.

use std::{
    ffi::CString,
    fs::File,
    io::{self, BufReader, Read},
};

use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

use super::{address::Address, settings::PulseSettings};
use crate::app::{Cue, SAMPLE_RATE};

/// A sample is sent in pieces of this size, which fit the server's blocks of memory.
const CHUNK_BYTES: usize = 16 << 10;
/// One request is open at a time, so all can have the same number.
const REQUEST_NUMBER: u32 = 0;

pub struct Mixer {
    socket: BufReader<File>,
    /// The newest version of the protocol that both sides know.
    version: u16,
    /// The name of the output to play on.
    sink: CString,
}

impl Mixer {
    /// Finds the first server that lets us in, and gives it the sounds.
    pub fn open() -> Option<Self> {
        let settings = PulseSettings::load();
        for address in &settings.servers {
            if let Ok(mixer) = Self::open_at(address, &settings) {
                return Some(mixer);
            }
        }
        None
    }

    fn open_at(address: &Address, settings: &PulseSettings) -> Result<Self, ProtocolError> {
        let sink = match &settings.sink {
            Some(name) => CString::new(name.as_str()).map_err(io::Error::from)?,
            None => protocol::DEFAULT_SINK.into(),
        };
        let mut mixer = Self {
            socket: BufReader::new(address.connect()?),
            version: protocol::MAX_VERSION,
            sink,
        };
        mixer.log_in(&settings.cookie)?;
        for cue in Cue::ALL {
            mixer.upload(cue)?;
        }
        Ok(mixer)
    }

    /// Starts the sound, over any that are playing. This fails once the server is gone.
    pub fn play(&mut self, cue: Cue) -> Result<(), ProtocolError> {
        self.send(&Command::PlaySample(protocol::PlaySampleParams {
            sink_index: None,
            sink_name: Some(self.sink.clone()),
            volume: protocol::Volume::NORM.as_u32(),
            name: sample_name(cue),
            props: Props::new(),
        }))?;
        // The reply is skipped unread, since a refusal for want of an output may not last.
        let reply = protocol::read_descriptor(&mut self.socket)?;
        let mut body = self.socket.by_ref().take(reply.length.into());
        io::copy(&mut body, &mut io::sink())?;
        Ok(())
    }

    /// Shows the cookie, agrees on a version, and gives the name that volume controls show.
    fn log_in(&mut self, cookie: &[u8]) -> Result<(), ProtocolError> {
        let reply: protocol::AuthReply = self.ask(&Command::Auth(protocol::AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.to_vec(),
        }))?;
        self.version = self.version.min(reply.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"so_long");
        let _: protocol::SetClientNameReply = self.ask(&Command::SetClientName(props))?;
        Ok(())
    }

    /// Puts a cue's sound in the server's cache.
    fn upload(&mut self, cue: Cue) -> Result<(), ProtocolError> {
        let samples = cue.samples();
        let bytes: Vec<u8> = samples.into_iter().flat_map(i16::to_le_bytes).collect();
        // PulseAudio takes the sample's name from the field below, but PipeWire from this property.
        let mut props = Props::new();
        props.set(Prop::MediaName, sample_name(cue));
        let request = Command::CreateUploadStream(protocol::UploadStreamParams {
            media_name: Some(sample_name(cue)),
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 1,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            length: bytes.len() as u32,
            props,
        });
        let stream: protocol::CreateUploadStreamReply = self.ask(&request)?;
        for chunk in bytes.chunks(CHUNK_BYTES) {
            protocol::write_memblock(self.socket.get_mut(), stream.channel, chunk, 0)?;
        }
        self.send(&Command::FinishUploadStream(stream.channel))?;
        protocol::read_ack_message(&mut self.socket)?;
        Ok(())
    }

    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        let socket = self.socket.get_mut();
        protocol::write_command_message(socket, REQUEST_NUMBER, command, self.version)
    }

    /// Sends a command and waits for its reply.
    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        self.send(command)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }
}

/// A cue's name in the server's cache, which all programs share.
fn sample_name(cue: Cue) -> CString {
    CString::new(format!("so_long-{cue:?}")).expect("a cue's name has no NUL")
}
