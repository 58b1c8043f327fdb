//! Listens for guests and runs their tables, on threads of its own. A window and a server use it alike.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use tokio::{runtime::Runtime, sync::watch, task::JoinSet, time::timeout};

use super::{
    Address, Identity, Invitation, Relay, Rendezvous, Storage, addresses,
    connection::Reception,
    denial::Say,
    doors::{self, Reachability},
    ended::EndedTables,
    limits::Limits,
    registry::Registry,
    table::Services,
    workers::Workers,
};
use crate::engine::message::Message;

/// For telling the guests that the host stops, and for a write to end. Nobody has been shown what is not yet written.
const STOPPING: Duration = Duration::from_secs(1);

pub struct HostSettings {
    pub listen: SocketAddr,
    /// What guests are told, if not where it listens. Port 0 stands for the one that it has found.
    pub public: Option<Address>,
    pub relay: Option<Relay>,
    pub on_reach: Arc<dyn Fn(Reachability) + Send + Sync>,
    pub limits: Limits,
    pub say: Say,
    /// For what happens in the usual way, and for what its keeper must hear of.
    pub log: Arc<dyn Fn(Message) + Send + Sync>,
    pub warn: Arc<dyn Fn(Message) + Send + Sync>,
}

/// Dropping it stops listening. Its tables wait in their journals.
pub struct Host {
    runtime: Option<Runtime>,
    listening: SocketAddr,
    /// Its own, which lets one open tables.
    invitation: Invitation,
    doors: JoinSet<()>,
    stop: watch::Sender<bool>,
}

impl Host {
    pub fn start(identity: &Identity, storage: Arc<dyn Storage>, settings: HostSettings) -> io::Result<Self> {
        const DISK_THREADS: usize = 64;
        let runtime =
            tokio::runtime::Builder::new_multi_thread().max_blocking_threads(DISK_THREADS).enable_all().build()?;
        let listener = runtime.block_on(addresses::listen(settings.listen))?;
        let listening = listener.local_addr()?;
        let acceptor = identity.acceptor().map_err(io::Error::other)?;
        let journals = storage.journals()?;
        let mut address = settings.public.unwrap_or_else(|| addresses::told_for(listening));
        if address.port == 0 {
            address.port = listening.port();
        }
        let endpoint_key = identity.endpoint_key();
        let rendezvous = settings.relay.clone().map(|relay| Rendezvous { relay, id: endpoint_key.public() });
        let invitation = Invitation { address, rendezvous, key: identity.key, certificate: identity.fingerprint() };
        let services = Services {
            invitation: invitation.clone(),
            ended: EndedTables::read(&*storage),
            storage,
            limits: settings.limits,
            say: settings.say,
            log: settings.log,
            warn: settings.warn,
            computers: Workers::for_moves()?,
            searches: Workers::for_searches()?,
        };
        let registry = Arc::new(Registry::new(services));
        let entered = runtime.enter();
        for journal in journals {
            registry.restore(journal);
        }
        let (stop, stopping) = watch::channel(false);
        let reception = Reception { acceptor, registry, stopping };
        let mut doors = JoinSet::new();
        if let Some(relay) = settings.relay {
            doors.spawn(doors::keep_relay(relay, endpoint_key, reception.clone(), settings.on_reach));
        }
        doors.spawn(doors::keep_port(listener, reception));
        drop(entered);
        Ok(Self { runtime: Some(runtime), listening, invitation, doors, stop })
    }

    pub fn listening(&self) -> SocketAddr {
        self.listening
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// Calls `ready` once it is safe to be told to stop, and returns when it is told.
    pub fn run_until_stopped(self, ready: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let Some(runtime) = &self.runtime else { return Ok(()) };
        runtime.block_on(async {
            #[cfg(unix)]
            let (mut stop, mut interrupt) = {
                use tokio::signal::unix::{SignalKind, signal};
                (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?)
            };
            #[cfg(windows)]
            let (mut stop, mut interrupt) = (tokio::signal::windows::ctrl_close()?, tokio::signal::windows::ctrl_c()?);
            ready()?;
            tokio::select! {
                _ = stop.recv() => Ok(()),
                _ = interrupt.recv() => Ok(()),
            }
        })
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let Some(runtime) = self.runtime.take() else { return };
        self.stop.send_replace(true);
        let doors = std::mem::take(&mut self.doors);
        runtime.block_on(async { timeout(STOPPING, doors.join_all()).await.ok() });
        runtime.shutdown_timeout(STOPPING);
    }
}
