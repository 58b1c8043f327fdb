//! A host's two ways in, a port and a relay, and how many may come through each.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use iroh::{Endpoint, EndpointId, SecretKey, endpoint::Incoming};
use tokio::{
    net::TcpListener,
    sync::watch,
    task::JoinSet,
    time::{Instant, interval, sleep, timeout},
};

use super::{
    Address, addresses,
    connection::{self, Reception},
    limits,
    relay::{self, Relay},
};

/// A relay that has not answered in this time is given up for now, and called afresh.
const RELAY_SILENCE: Duration = Duration::from_secs(5);
const RELAY_CHECKED_EVERY: Duration = Duration::from_millis(250);

/// Whether guests in other homes can get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reachability {
    Checking,
    Online,
    Offline,
}

/// Who a connection is counted against. Behind a relay there is no address to go by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Caller {
    Address(IpAddr),
    Endpoint(EndpointId),
}

impl Caller {
    /// One IPv6 line has a whole /64 to choose from.
    fn at(address: IpAddr) -> Self {
        Self::Address(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        })
    }
}

#[derive(Clone, Default)]
struct Headcount(Arc<Mutex<HashMap<Caller, usize>>>);

/// One connection's place in the count, until it is dropped.
struct Admission(Headcount, Caller);

impl Headcount {
    fn admit(&self, caller: Caller, most: usize) -> Option<Admission> {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(caller).or_default();
        if *count >= most {
            return None;
        }
        *count += 1;
        Some(Admission(self.clone(), caller))
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = self.0.0.lock().unwrap_or_else(PoisonError::into_inner);
        match counts.get_mut(&self.1) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.remove(&self.1)),
        }
    }
}

async fn until_stopping(mut stopping: watch::Receiver<bool>) {
    stopping.wait_for(|&is_stopping| is_stopping).await.ok();
}

/// Returns once the host is stopping, and its guests have been told.
pub(super) async fn keep_port(listener: TcpListener, reception: Reception) {
    let (mut connections, headcount) = (JoinSet::new(), Headcount::default());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = until_stopping(reception.stopping.clone()) => break,
        };
        let Ok((stream, from)) = accepted else {
            // Most likely it has run out of files, which takes a while to change.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        while connections.try_join_next().is_some() {}
        if connections.len() < limits::CONNECTIONS
            && let Some(admission) = headcount.admit(Caller::at(from.ip()), reception.limits().connections_per_address)
        {
            stream.set_nodelay(true).ok();
            let reception = reception.clone();
            connections.spawn(async move {
                connection::serve(Box::new(stream), reception).await;
                drop(admission);
            });
        }
    }
    drop(listener);
    while connections.join_next().await.is_some() {}
}

/// The same at a relay. `report` hears of each change of reach.
pub(super) async fn keep_relay(
    relay: Relay,
    key: SecretKey,
    reception: Reception,
    report: Arc<dyn Fn(Reachability) + Send + Sync>,
) {
    let mut door = RelayDoor {
        reception,
        report,
        reach: Reachability::Checking,
        connections: JoinSet::new(),
        headcount: Headcount::default(),
    };
    while !*door.reception.stopping.borrow() {
        if let Ok(endpoint) = relay.bind(key.clone()).await {
            door.keep(&relay, &endpoint).await;
            relay::close(endpoint).await;
        } else {
            door.set_reach(Reachability::Offline);
            timeout(RELAY_SILENCE, until_stopping(door.reception.stopping.clone())).await.ok();
        }
    }
}

struct RelayDoor {
    reception: Reception,
    report: Arc<dyn Fn(Reachability) + Send + Sync>,
    reach: Reachability,
    connections: JoinSet<Option<()>>,
    headcount: Headcount,
}

impl RelayDoor {
    fn set_reach(&mut self, reach: Reachability) {
        if self.reach != reach {
            self.reach = reach;
            (self.report)(reach);
        }
    }

    /// Until the host stops or the relay is lost. An endpoint would try again only after ever longer waits, so a new
    /// one takes its place, unless guests still have direct paths to this one.
    async fn keep(&mut self, relay: &Relay, endpoint: &Endpoint) {
        let (mut checks, mut last_online) = (interval(RELAY_CHECKED_EVERY), Instant::now());
        let (mut call, mut takes_calls) = (Box::pin(call_soon(relay)), true);
        loop {
            tokio::select! {
                Some(incoming) = endpoint.accept() => {
                    if self.connections.len() < limits::RELAYED_CONNECTIONS {
                        self.connections.spawn(serve(incoming, self.reception.clone(), self.headcount.clone()));
                    }
                }
                Some(_) = self.connections.join_next() => {}
                has_answered = &mut call => {
                    takes_calls = has_answered;
                    call = Box::pin(call_soon(relay));
                }
                _ = checks.tick() => {
                    if takes_calls && relay::is_online(endpoint) {
                        last_online = Instant::now();
                        self.set_reach(Reachability::Online);
                    } else if !takes_calls || last_online.elapsed() >= RELAY_SILENCE {
                        self.set_reach(Reachability::Offline);
                        if self.connections.is_empty() {
                            return;
                        }
                    }
                }
                () = until_stopping(self.reception.stopping.clone()) => break,
            }
        }
        while self.connections.join_next().await.is_some() {}
    }
}

/// Says whether the relay answered. An endpoint needs 20 seconds to notice a line that has gone silently dead.
async fn call_soon(relay: &Relay) -> bool {
    const TIME_TO_ANSWER: Duration = Duration::from_secs(4);
    sleep(RELAY_SILENCE).await;
    let address = Address { host: relay.name().to_owned(), port: relay.port() };
    matches!(timeout(TIME_TO_ANSWER, addresses::call(&address)).await, Ok(Ok(_)))
}

async fn serve(incoming: Incoming, reception: Reception, headcount: Headcount) -> Option<()> {
    let limits = reception.limits();
    let call = timeout(limits.time_to_sit, incoming).await.ok()?.ok()?;
    let _admission = headcount.admit(Caller::Endpoint(call.remote_id()), limits.connections_per_address)?;
    let wire = timeout(limits.time_to_sit, relay::answer(&call)).await.ok()?.ok()?;
    connection::serve(wire, reception).await;
    Some(())
}
