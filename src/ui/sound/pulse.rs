//! Output through PulseAudio's protocol, which PipeWire speaks too and which needs no system library.
//! The sounds go to the server's sample cache once, so nothing streams while the game is idle.

use std::{ffi::CString, io::BufReader, os::unix::net::UnixStream, time::Duration};

use pulseaudio::protocol::{self, Command, CommandReply};
use strum::VariantArray;

use super::{Sound, synth};

pub(super) struct Output {
    socket: BufReader<UnixStream>,
    version: u16,
}

fn cache_name(sound: Sound) -> Option<CString> {
    CString::new(format!("cardroom-{sound}")).ok()
}

impl Output {
    pub(super) fn open() -> Option<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        socket.set_read_timeout(Some(Duration::from_secs(2))).ok()?;
        let mut output = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let cookie = pulseaudio::cookie_path_from_env()
            .and_then(|path| std::fs::read(path).ok())
            .unwrap_or_else(|| vec![0; 256]);
        let greeting =
            protocol::AuthParams { version: output.version, supports_shm: false, supports_memfd: false, cookie };
        output.version = output.ask::<protocol::AuthReply>(&Command::Auth(greeting))?.version.min(output.version);
        let mut client = protocol::Props::new();
        client.set(protocol::Prop::ApplicationName, c"Cardroom");
        output.ask::<protocol::SetClientNameReply>(&Command::SetClientName(client))?;

        for &sound in Sound::VARIANTS {
            output.upload(sound)?;
        }
        Some(output)
    }

    pub(super) fn play(&mut self, sound: Sound, volume: f32) -> Option<()> {
        self.tell(&Command::PlaySample(protocol::PlaySampleParams {
            sink_index: None,
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            volume: protocol::Volume::from_linear(volume).as_u32(),
            name: cache_name(sound)?,
            props: protocol::Props::new(),
        }))
    }

    fn upload(&mut self, sound: Sound) -> Option<()> {
        let bytes: Vec<u8> = synth::samples(sound)
            .into_iter()
            .flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes())
            .collect();
        let stream: protocol::CreateUploadStreamReply =
            self.ask(&Command::CreateUploadStream(protocol::UploadStreamParams {
                media_name: cache_name(sound),
                sample_spec: protocol::SampleSpec {
                    format: protocol::SampleFormat::S16Le,
                    channels: 1,
                    sample_rate: synth::SAMPLE_RATE,
                },
                channel_map: protocol::ChannelMap::mono(),
                length: bytes.len() as u32,
                props: protocol::Props::new(),
            }))?;
        for chunk in bytes.chunks(1 << 14) {
            protocol::write_memblock(self.socket.get_mut(), stream.channel, chunk, 0).ok()?;
        }
        self.tell(&Command::FinishUploadStream(stream.channel))
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Option<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()?;
        protocol::read_reply_message(&mut self.socket, self.version).ok().map(|(_, reply)| reply)
    }

    /// Sends a command whose reply holds nothing of use.
    fn tell(&mut self, command: &Command) -> Option<()> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()?;
        let reply = protocol::read_descriptor(&mut self.socket).ok()?;
        std::io::copy(&mut std::io::Read::take(&mut self.socket, reply.length.into()), &mut std::io::sink())
            .ok()
            .map(drop)
    }
}
