//! Listens for guests and runs their tables, on threads of its own. A window and a server use it alike.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use tokio::{net::TcpListener, runtime::Runtime, task::JoinSet};
use tokio_rustls::TlsAcceptor;

use super::{
    Address, Identity, Invitation, Storage, addresses, connection,
    denial::Say,
    ended::EndedTables,
    limits::{self, Limits},
    registry::Registry,
    table::Services,
    tls::Fingerprint,
    workers::Workers,
};
use crate::engine::message::Message;

pub struct HostSettings {
    pub listen: SocketAddr,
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
    identity: Identity,
}

impl Host {
    pub fn start(identity: Identity, storage: Arc<dyn Storage>, settings: HostSettings) -> io::Result<Self> {
        const DISK_THREADS: usize = 64;
        let runtime =
            tokio::runtime::Builder::new_multi_thread().max_blocking_threads(DISK_THREADS).enable_all().build()?;
        let listener = runtime.block_on(addresses::listen(settings.listen))?;
        let listening = listener.local_addr()?;
        let acceptor = identity.acceptor().map_err(io::Error::other)?;
        let journals = storage.journals()?;
        let services = Services {
            ended: EndedTables::read(&*storage),
            storage,
            limits: settings.limits,
            say: settings.say,
            log: settings.log,
            warn: settings.warn,
            computers: Workers::for_moves()?,
            searches: Workers::for_searches()?,
        };
        let registry = Registry::new(identity.key, services);
        let certificate = identity.fingerprint();
        runtime.spawn(async move {
            for journal in journals {
                registry.restore(journal);
            }
            accept(listener, acceptor, certificate, Arc::new(registry)).await;
        });
        Ok(Self { runtime: Some(runtime), listening, identity })
    }

    pub fn listening(&self) -> SocketAddr {
        self.listening
    }

    /// The host's own, which lets one open tables.
    pub fn invitation(&self, address: Address) -> Invitation {
        Invitation { address, key: self.identity.key, certificate: self.identity.fingerprint() }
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
        // Long enough for a write to end. Nobody has been shown what is not yet written.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_timeout(Duration::from_secs(1));
        }
    }
}

async fn accept(listener: TcpListener, acceptor: TlsAcceptor, certificate: Fingerprint, registry: Arc<Registry>) {
    let mut connections = JoinSet::new();
    let mut sources = HashMap::new();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Most likely it has run out of files, which takes a while to change.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        while let Some(ended) = connections.try_join_next_with_id() {
            let id = match ended {
                Ok((id, ())) => id,
                Err(died) => died.id(),
            };
            sources.remove(&id);
        }
        let source = source_of(from.ip());
        let from_there = sources.values().filter(|&&other| other == source).count();
        if from_there < registry.services.limits.connections_per_address && sources.len() < limits::CONNECTIONS {
            let task =
                connections.spawn(connection::serve(stream, acceptor.clone(), certificate, Arc::clone(&registry)));
            sources.insert(task.id(), source);
        }
    }
}

/// One IPv6 line has a whole /64 to choose from.
fn source_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}
