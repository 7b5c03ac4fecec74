//! Sends a browser on from a link that a mail filter has escaped, such as `/join%23TOKEN`.

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use crownhop_core::online::{InviteLink, Link, LinkError, SiteLink};

pub async fn redirect(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    if !path.contains('%') {
        return next.run(request).await;
    }
    match Link::find(path) {
        Ok(Link::Invite(link)) => {
            Redirect::to(&InviteLink::write("", link.invite(), link.seat())).into_response()
        }
        Ok(Link::Site(link)) => {
            Redirect::to(&SiteLink::write("", link.kind(), &link.payload())).into_response()
        }
        // The game then says that the link is damaged.
        Err(LinkError::Mangled) => Redirect::to("/join#damaged").into_response(),
        Err(LinkError::Missing) => next.run(request).await,
    }
}
