"""Where a store is: a file, or a PostgreSQL server. An address is printed only without its password."""

import re

from .errors import StoreError

# Stricter than libpq, which would take part of an unescaped password for the host and quote it in its error.
_HOST = r"(?:[^@/?:,]*|\[[0-9a-fA-F:.]+\])(?::[0-9]+)?"
_URL = re.compile(
    r"(?P<scheme>postgres(?:ql)?://)(?:(?P<user>[^@/?:]*)(?::[^@/?]*)?@)?"
    rf"(?P<place>{_HOST}(?:,{_HOST})*(?:/[^@?&=]*)?)(?:\?[^@]*)?"
)
# libpq's other form: `host=localhost dbname=finals`.
_SETTING = re.compile(r"\s*+(\w++)\s*+=\s*+('(?:\\.|[^'\\])*+'|(?!')(?:\\.|[^\s\\])*+)\s*+")
_SHOWN = ("host", "hostaddr", "port", "dbname", "user", "service")
_NO_FILE = re.compile(rf"://|password\s*=|^postgres\w*:|:[^/\\]*@|(?:^|\s)(?:{'|'.join(_SHOWN)})\s*=", re.IGNORECASE)


def is_server(address: str) -> bool:
    return bool(_NO_FILE.search(address))


def shown(address: str) -> str:
    if not is_server(address):
        return address
    if found := _URL.fullmatch(address):
        return found["scheme"] + (f"{found['user']}@" if found["user"] else "") + found["place"]
    if _SETTING.sub("", address):
        raise unreadable_address()
    return " ".join(f"{key}={value}" for key, value in _SETTING.findall(address) if key in _SHOWN)


def unreadable_address() -> StoreError:
    return StoreError(
        "the store's address cannot be read. Write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with %40 for @, %2F for /, %3F for ? and %25 for % in the password"
    )
