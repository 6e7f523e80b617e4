import re

from tests.harness.club import wait_for
from tests.people.members import Member


def printed_link(club):
    """The path of the latest host link that a `ClubProcess` has printed."""
    return wait_for(lambda: re.findall(r"/host#code=\S+", club.output), "the host link")[-1]


def printed_code(club):
    return printed_link(club).partition("=")[2]


def owner_of(club, code=None):
    owner = Member(club, "Owner")
    owner.post("/api/web/host/claim", code=code or club.host_code).raise_for_status()
    return owner


def host_page(person):
    return person.get("/api/web/host").raise_for_status().json()


def change_settings(owner, **settings):
    return owner.post("/api/web/host/settings", **settings).raise_for_status()


def notices_of(person):
    return [each["kind"] for each in person.get("/api/web/me/notices").raise_for_status().json()]
