//! macOS gives a program its links and files as Apple events, and never as arguments.
#![expect(unsafe_code, reason = "the system calls an Objective-C object")]

use std::sync::{Mutex, PoisonError};

use objc2::{
    AllocAnyThread, class, define_class, msg_send,
    rc::Retained,
    runtime::{AnyObject, NSObject},
    sel,
};
use objc2_foundation::{NSString, ns_string};

use super::handover::Handover;

const OPEN_LINK: [u32; 2] = [u32::from_be_bytes(*b"GURL"); 2];
const OPEN_FILES: [u32; 2] = [u32::from_be_bytes(*b"aevt"), u32::from_be_bytes(*b"odoc")];
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

type Recipient = Box<dyn Fn(Handover) + Send>;

/// The event that has started the program comes before there is a window to take it.
static MAILBOX: Mutex<(Vec<Handover>, Option<Recipient>)> = Mutex::new((Vec::new(), None));

fn post(handover: Handover) {
    match &mut *MAILBOX.lock().unwrap_or_else(PoisonError::into_inner) {
        (_, Some(recipient)) => recipient(handover),
        (waiting, None) => waiting.push(handover),
    }
}

pub fn forward_to(recipient: Recipient) {
    let mut mailbox = MAILBOX.lock().unwrap_or_else(PoisonError::into_inner);
    for handover in mailbox.0.drain(..) {
        recipient(handover);
    }
    mailbox.1 = Some(recipient);
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    struct EventHandler;

    impl EventHandler {
        /// Any earlier, and the system would put its own handler for files in the place of this one.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _: &AnyObject) {
            for ([class, id], selector) in [(OPEN_LINK, sel!(openLink:reply:)), (OPEN_FILES, sel!(openFiles:reply:))] {
                // SAFETY: both selectors name methods of this class, which take an event and a reply.
                unsafe {
                    let manager: Retained<AnyObject> = msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
                    let () = msg_send![&manager, setEventHandler: self, andSelector: selector, forEventClass: class, andEventID: id];
                }
            }
        }

        #[unsafe(method(openLink:reply:))]
        fn open_link(&self, event: &AnyObject, _: Option<&AnyObject>) {
            if let Some(link) = link_in(event) {
                post(Handover::Link(link.to_string()));
            }
        }

        #[unsafe(method(openFiles:reply:))]
        fn open_files(&self, event: &AnyObject, _: Option<&AnyObject>) {
            if let Some(path) = first_file_in(event) {
                post(Handover::File(path.to_string().into()));
            }
        }
    }
);

fn direct_object(event: &AnyObject) -> Option<Retained<AnyObject>> {
    // SAFETY: an event is an NSAppleEventDescriptor.
    unsafe { msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT] }
}

fn link_in(event: &AnyObject) -> Option<Retained<NSString>> {
    let link = direct_object(event)?;
    // SAFETY: so is each of its parameters.
    unsafe { msg_send![&link, stringValue] }
}

fn first_file_in(event: &AnyObject) -> Option<Retained<NSString>> {
    let files = direct_object(event)?;
    // SAFETY: a descriptor's items are descriptors, counted from 1, and `fileURLValue` gives an NSURL.
    unsafe {
        let first: Option<Retained<AnyObject>> = msg_send![&files, descriptorAtIndex: 1_isize];
        let url: Option<Retained<AnyObject>> = msg_send![&first.unwrap_or(files), fileURLValue];
        msg_send![&url?, path]
    }
}

/// Before the event loop runs.
pub fn subscribe() {
    let (name, anyone) = (ns_string!("NSApplicationWillFinishLaunchingNotification"), None::<&AnyObject>);
    // SAFETY: the selector takes a notification, and the handler is never released.
    unsafe {
        let handler: Retained<EventHandler> = msg_send![EventHandler::alloc(), init];
        let centre: Retained<AnyObject> = msg_send![class!(NSNotificationCenter), defaultCenter];
        let () = msg_send![&centre, addObserver: &*handler, selector: sel!(willFinishLaunching:), name: name, object: anyone];
        std::mem::forget(handler);
    }
}
