//! The addresses of this machine, and listening and calling on both kinds of address.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    time::Duration,
};

use if_addrs::{IfOperStatus, Interface};
use itertools::Itertools;
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream, lookup_host},
    task::JoinSet,
    time::timeout,
};

use super::Address;

/// How the interfaces of containers and virtual machines are named, in lower case.
const VIRTUAL: [&str; 12] =
    ["br-", "cni", "docker", "lxcbr", "lxdbr", "podman", "vboxnet", "veth", "virbr", "virtualbox", "vmnet", "vmware"];
/// The head start of each address over the next, as RFC 8305 recommends.
const HEAD_START: Duration = Duration::from_millis(250);

/// The IPv4 addresses at which this machine can be reached: the likeliest for a home network first, and loopback last.
pub fn own_addresses() -> Vec<IpAddr> {
    ranked(if_addrs::get_if_addrs().unwrap_or_default(), address_toward_router())
}

fn ranked(mut interfaces: Vec<Interface>, toward_router: Option<IpAddr>) -> Vec<IpAddr> {
    interfaces.retain(|interface| {
        // Outside Windows, one that is down is reported as unknown.
        let is_up = interface.oper_status == IfOperStatus::Up || Some(interface.ip()) == toward_router;
        interface.ip().is_ipv4() && !interface.is_link_local() && is_up
    });
    interfaces.sort_by_key(|interface| {
        let leads_out = Some(interface.ip()) == toward_router;
        let is_virtual = !leads_out && VIRTUAL.iter().any(|start| interface.name.to_lowercase().starts_with(start));
        let is_private = matches!(interface.ip(), IpAddr::V4(address) if address.is_private());
        (interface.is_loopback(), is_virtual, interface.is_p2p(), !leads_out, !is_private)
    });
    interfaces.iter().map(Interface::ip).chain([Ipv4Addr::LOCALHOST.into()]).unique().collect()
}

/// What guests are told of a host that listens there.
pub(super) fn told_for(mut listening: SocketAddr) -> Address {
    if listening.ip().is_unspecified() {
        listening.set_ip(own_addresses()[0]);
    }
    listening.into()
}

/// Connecting a datagram socket only looks up the route, and sends nothing.
fn address_toward_router() -> Option<IpAddr> {
    const FOR_EXAMPLES_ONLY: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((FOR_EXAMPLES_ONLY, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Which of the machine's addresses now stands for one that it had: the same, one of the same network, or the first.
/// With no network it stays as it is.
pub fn successor(old: IpAddr, own: &[IpAddr]) -> IpAddr {
    const OF_ONE_NETWORK: u32 = 20;
    let shared_bits = |address: &IpAddr| match (old, address) {
        (IpAddr::V4(old), IpAddr::V4(new)) => (old.to_bits() ^ new.to_bits()).leading_zeros(),
        _ => 0,
    };
    let nearest =
        own.iter().filter(|address| shared_bits(address) >= OF_ONE_NETWORK).max_by_key(|address| shared_bits(address));
    nearest.or(own.iter().find(|address| !address.is_loopback())).copied().unwrap_or(old)
}

/// `[::]` takes both kinds of address on every system, and only IPv4 on a machine that has no IPv6.
pub(super) async fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    if !(address.is_ipv6() && address.ip().is_unspecified()) {
        return TcpListener::bind(address).await;
    }
    let Ok(socket) = TcpSocket::new_v6() else {
        return TcpListener::bind((Ipv4Addr::UNSPECIFIED, address.port())).await;
    };
    socket2::SockRef::from(&socket).set_only_v6(false)?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(1024)
}

pub(super) async fn call(address: &Address) -> io::Result<TcpStream> {
    let found: Vec<SocketAddr> = lookup_host((address.host.as_str(), address.port)).await?.collect();
    first_to_connect(in_turns(&found), TcpStream::connect).await
}

/// The two kinds in turn, beginning with the one that the system prefers.
fn in_turns(addresses: &[SocketAddr]) -> Vec<SocketAddr> {
    let (preferred, others): (Vec<_>, Vec<_>) =
        addresses.iter().partition(|address| address.is_ipv6() == addresses[0].is_ipv6());
    preferred.into_iter().interleave(others).collect()
}

/// Many routers drop IPv6 without a word, so no address is waited for before the next is tried.
async fn first_to_connect<T, F>(addresses: Vec<SocketAddr>, connect: impl Fn(SocketAddr) -> F) -> io::Result<T>
where
    T: Send + 'static,
    F: Future<Output = io::Result<T>> + Send + 'static,
{
    let (mut untried, mut calls) = (addresses.into_iter(), JoinSet::new());
    loop {
        if let Some(address) = untried.next() {
            calls.spawn(connect(address));
        }
        match timeout(HEAD_START, calls.join_next()).await {
            Ok(Some(Ok(Ok(connection)))) => return Ok(connection),
            Ok(None) => return Err(io::ErrorKind::HostUnreachable.into()),
            Ok(Some(_)) | Err(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv6Addr;

    use super::*;

    fn ip(text: &str) -> IpAddr {
        text.parse().expect("an address")
    }

    #[tokio::test]
    async fn an_address_that_never_answers_keeps_no_other_from_being_tried() {
        let addresses = ["2001:db8::1", "2001:db8::2", "192.0.2.1"].map(|text| SocketAddr::new(ip(text), 1));
        assert_eq!(in_turns(&addresses), [addresses[0], addresses[2], addresses[1]]);
        let connect = |address: SocketAddr| async move {
            if address.is_ipv6() {
                std::future::pending::<()>().await;
            }
            Ok(address)
        };
        assert_eq!(first_to_connect(in_turns(&addresses), connect).await.ok(), Some(addresses[2]));
        let refuse = |_| async { Err::<(), _>(io::ErrorKind::ConnectionRefused.into()) };
        assert!(first_to_connect(addresses.into(), refuse).await.is_err());
    }

    #[tokio::test]
    async fn every_address_includes_those_of_ipv4() -> io::Result<()> {
        let listener = listen((Ipv6Addr::UNSPECIFIED, 0).into()).await?;
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, listener.local_addr()?.port())).await?;
        assert_eq!(listener.accept().await?.1.port(), stream.local_addr()?.port());
        Ok(())
    }

    #[test]
    #[cfg(unix)]
    fn the_home_network_comes_before_bridges_and_tunnels_and_a_dead_link_is_left_out() {
        let interface = |name: &str, ip: [u8; 4], oper_status| Interface {
            name: name.into(),
            addr: if_addrs::IfAddr::V4(if_addrs::Ifv4Addr {
                ip: ip.into(),
                netmask: Ipv4Addr::BROADCAST,
                prefixlen: 32,
                broadcast: None,
            }),
            index: None,
            oper_status,
            is_p2p: name == "tun0",
        };
        let interfaces = vec![
            interface("eth0", [192, 168, 0, 9], IfOperStatus::Down),
            interface("eth1", [192, 168, 1, 9], IfOperStatus::Unknown),
            interface("virbr0", [192, 168, 122, 1], IfOperStatus::Up),
            interface("tun0", [10, 8, 0, 2], IfOperStatus::Up),
            interface("wlan0", [172, 20, 1, 5], IfOperStatus::Up),
        ];
        let expected = ["172.20.1.5", "10.8.0.2", "192.168.122.1", "127.0.0.1"].map(ip);
        for toward_router in [None, Some(expected[0]), Some(expected[1])] {
            assert_eq!(ranked(interfaces.clone(), toward_router), expected);
        }
    }

    #[test]
    fn an_address_that_is_gone_gives_way_to_its_like() {
        let own = ["192.168.1.31", "10.8.0.7", "127.0.0.1"].map(ip);
        let after = |old| successor(ip(old), &own);
        assert_eq!(
            ["192.168.1.20", "10.8.0.2", "172.16.0.4", "127.0.0.1"].map(after),
            [own[0], own[1], own[0], own[2]]
        );
        assert_eq!(successor(own[0], &own[2..]), own[0]);
    }
}
