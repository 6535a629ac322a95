"""Where a store is: a file, or a PostgreSQL server. An address is printed only without its password."""

import re

from .errors import StoreError

# Stricter than libpq, which would take part of an unescaped password for the host and quote it in its error.
_SERVER = re.compile(
    r"(?P<scheme>postgres(?:ql)?://)(?:(?P<user>[^@/?:]*)(?::[^@/?]*)?@)?"
    r"(?P<place>(?:[^@/?:]*|\[[0-9a-fA-F:.]+\])(?::[0-9]+)?(?:/[^@?&=]*)?)(?:\?[^@]*)?"
)
_NO_FILE = re.compile(r"://|password\s*=|^postgres\w*:|:[^/\\]*@", re.IGNORECASE)


def is_server(address: str) -> bool:
    return bool(_NO_FILE.search(address))


def shown(address: str) -> str:
    if not is_server(address):
        return address
    if not (found := _SERVER.fullmatch(address)):
        raise unreadable_address()
    return found["scheme"] + (f"{found['user']}@" if found["user"] else "") + found["place"]


def unreadable_address() -> StoreError:
    return StoreError(
        "the store's address cannot be read. Write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with %40 for @, %2F for /, %3F for ? and %25 for % in the password"
    )
