//! `serve`.

use std::{io::Write, net::Ipv4Addr, sync::Arc};

use serde_json::json;

use super::{
    arguments::ServeArguments,
    input::find_home,
    output::{CliFailure, print_json, remark},
};
use crate::engine::{
    message,
    message::Describe,
    net::{Address, HostSettings, Reachability, limits::Limits},
    room::{self, HostKind},
    words,
};

pub(super) fn serve(out: &mut impl Write, arguments: &ServeArguments, json: bool) -> Result<(), CliFailure> {
    #[cfg(unix)]
    allow_many_sockets();
    let limits = Limits {
        connections_per_address: arguments.connections_per_address as usize,
        tables: arguments.tables as usize,
        ..Limits::default()
    };
    let public = arguments.public.as_deref().map(|public| Address::read(public, 0));
    let public = public.transpose().map_err(|fault| CliFailure::input(&fault))?;
    let listen = match &public {
        Some(public) if arguments.listen.ip() == Ipv4Addr::UNSPECIFIED => {
            public.where_to_listen(arguments.listen.port())
        }
        _ => arguments.listen,
    };
    let settings = HostSettings {
        listen,
        public,
        relay: arguments.relay.clone(),
        on_reach: Arc::new(|reach| {
            remark(&if reach == Reachability::Online {
                message!("log-relay-online")
            } else {
                message!("log-relay-offline")
            })
        }),
        limits,
        say: words::say_to_guest,
        log: Arc::new(|line| remark(&line)),
        warn: Arc::new(|line| remark(&line)),
    };
    let host = room::start_host(&find_home()?, HostKind::Server, settings)
        .map_err(|fault| CliFailure::Other(fault.describe()))?;
    let invitation = host.invitation().to_string();
    Ok(host.run_until_stopped(|| {
        if json {
            print_json(out, &json!({"invitation": invitation}))?;
        } else {
            writeln!(out, "{invitation}")?;
        }
        out.flush()
    })?)
}

/// The usual soft limit of 1,024 files is less than a full server needs.
#[cfg(unix)]
fn allow_many_sockets() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).ok();
}
