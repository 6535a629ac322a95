"""The ways in which a hidden card has reached the public, and what stays open all the same."""

import pytest
from gibo.replays import Service, Unreadable, audit, parse, simulate

HELD = "id: h\nset A.enra=?x2 A.hand=double-bullet,recycle,overboost\nA load enra recycle\n"
SHOWS = "A load datara +double-bullet"


def said(gibo, *args, status=0):
    result = gibo(*args, status=status)
    return (result.stdout + result.stderr).casefold()


def site(gibo, *names):
    gibo("publish", *names, "-o", "site")
    return "".join(path.read_text(encoding="utf-8") for path in (gibo.folder / "site").glob("*.html")).casefold()


@pytest.fixture
def forked(gibo):
    told = said(gibo, "fork", gibo.write(f"{HELD}A fire enra", game="gg"), "--at", 2, "--name", "what", SHOWS)
    assert "double" not in told
    return gibo


def test_a_fork_stops_before_the_card_and_says_where_the_rest_is(forked):
    for command in ("show", "log", "step"):
        told = said(forked, command, "h/what")
        assert "double" not in told
        assert "kept from this view after move 2. `--view all` shows the rest" in told
    assert SHOWS in forked("log", "h/what", "--view", "A").stdout


def test_a_fork_that_has_stopped_still_takes_moves(forked):
    assert "double" not in said(forked, "play", "h/what", "A fire datara")
    assert forked.json("list")[1]["moves"] == 4


def test_the_forks_of_an_export_stay_closed_when_it_is_published(forked):
    forked("fork", "h/what", "--name", "on", "A fire datara")
    (forked.folder / "all.gibo").write_text(forked("export").stdout, encoding="utf-8")
    assert "double" not in site(forked, "all.gibo")


def test_a_fork_stays_closed_when_a_revision_takes_its_place_away(forked):
    forked("import", forked.write(HELD, game="gg"), "--revise")
    assert "double" not in site(forked)


def test_an_older_revision_keeps_a_move_that_was_taken_back(gibo):
    gibo("play", gibo.write(HELD, game="gg"), input=f"{SHOWS}\nundo\n")
    assert "double" not in said(gibo, "log", "h~1") + said(gibo, "history", "h")
    assert SHOWS in gibo("history", "h", "--view", "all").stdout


@pytest.mark.parametrize("body", ["{}", "variation v\n{}\nend variation"])
def test_an_illegal_move_that_moves_no_card_names_none(gibo, body):
    name = gibo.write("id: a\nset A.hand=knight,assassin A.v1=fighter\n" + body.format("A recruit assassin v1"))
    gibo("import", name)
    found = said(gibo, "audit", "a", status=1)
    assert "assassin" not in said(gibo, "log", name) + said(gibo, "publish", name, "-o", "-") + found
    assert "a recruit ? v1" in found and "a.v1 is not empty" in found
    assert gibo.json("list", "--card", "assassin") == []
    assert "assassin" in said(gibo, "audit", name, status=1)


@pytest.mark.parametrize("hand", ["vampire,?", "knight,?"])
def test_where_a_line_stops_does_not_tell_whether_its_card_is_really_held(gibo, hand):
    name = gibo.write(f"set A.hand={hand}\nvariation x\nA recruit vampire v1\nend variation")
    assert "vampire" not in said(gibo, "log", name)


def test_a_card_that_was_seen_once_does_not_give_away_its_second_copy(gibo):
    body = "set A.hand=recycle,recycle\nA load enra +recycle\nvariation x\nA load datara +recycle\nend variation"
    assert "datara +recycle" not in said(gibo, "log", gibo.write(body, game="gg"))


def test_one_players_secrets_leave_the_other_free_to_be_supposed(gibo):
    name = gibo.write("set B.hand=knight A.hand=?\nvariation x\nA recruit vampire v1\nend variation")
    assert "A recruit vampire v1" in gibo("log", name).stdout


def test_a_stored_games_findings_keep_their_verdict_and_lose_their_hidden_cards(gibo):
    gibo("import", gibo.write("id: s\nset A.hand=vampire\nsee A.hand=knight"))
    told = said(gibo, "audit", "s", status=1)
    assert "mismatch" in told and "--view all" in told
    assert "vampire" not in told and "knight" not in told
    assert "vampire" in said(gibo, "audit", "s", "--view", "all", status=1)


def test_a_refusal_names_no_card_from_a_hand_although_the_other_player_has_shown_its_like(gibo):
    name = gibo.write("id: s\nset A.hand=vampire B.v1=vampire")
    assert "vampire" not in said(gibo, "play", name, "see A.hand=none", status=1)


def test_analyse_leaves_the_winners_hand_alone_unless_asked(gibo):
    body = "set A.enra=?x2 A.hand=double-bullet B.guns=nue,datara B.life=5 B.set=?\nA fire enra\nA end; draw enra"
    name = gibo.write(body, game="gg")
    told = said(gibo, "analyse", name, "-o", "out.gibo")
    assert "--view all" in told
    assert "double" not in told + (gibo.folder / "out.gibo").read_text(encoding="utf-8")
    assert SHOWS in gibo("analyse", name, "--view", "all").stdout


@pytest.mark.parametrize("kind", ["pixel-tactics", "gun-and-gun"])
def test_a_public_export_is_the_record_of_a_spectator(gibo, kind):
    for seed in range(3):
        whole, spectators = (next(simulate(kind, 1, seed, view=view)) for view in ("all", "public"))
        exported = gibo("export", "-", "--view", "public", input=whole).stdout
        assert audit(next(parse(exported))).ok
        assert exported == gibo("export", "-", "--view", "public", input=spectators).stdout
        assert gibo("show", "-", input=exported).stdout == gibo("show", "-", input=whole).stdout


def test_a_public_export_has_no_events_no_private_header_and_no_unseen_declaration(gibo):
    body = 'id: p\ntip: A has the Slayer\ncard "Slayer" attack=1 life=1\nset A.hand=slayer\nA pass {[hindsight] Slayer}'
    gibo("import", gibo.write(body))
    assert gibo("export", "--view", "public").stdout == "game: pixel-tactics\nid: p\n\nset A.hand=?\nA pass\n"
    assert "slayer" not in said(gibo, "moves", "p", "--at", 0) + said(gibo, "diff", "p", "game.gibo", status=1)
    gibo("export", "--view", "public", "--events", status=2)


@pytest.mark.parametrize("id", ["id: n\n", ""])
def test_a_file_says_that_its_stored_game_has_more(gibo, id):
    name = gibo.write(f"{id}set\nA pass")
    gibo("import", name)
    assert "stored game" not in gibo("publish", name, "-o", "-").stderr
    gibo("note", name, "Hasty.")
    assert "The stored game has notes" in gibo("publish", name, "-o", "-").stderr
    assert "The stored game has notes" in gibo("publish", name, "-o", "site").stderr


def test_a_stored_game_goes_before_a_folder_of_its_name(gibo):
    gibo("import", gibo.write("id: final\nplayer A: Stored\nset\nA pass"))
    (gibo.folder / "final").mkdir()
    gibo.write("id: other\nplayer A: Filed\nset\nA pass", "final/other.gibo")
    assert "stored" in site(gibo) and "filed" not in site(gibo)
    assert "Stored" in gibo("show", "final").stdout and "Stored" in gibo("export", "final").stdout
    assert "Filed" in gibo("show", "final/").stdout
    assert gibo("import", "final").stdout == "other\n"


def test_a_service_reads_no_file_unless_it_is_given_files(gibo):
    with Service() as service, pytest.raises(Unreadable, match="no file or stored game"):
        service.open("game.gibo")


def test_a_face_up_bullet_that_was_named_without_its_plus_is_shared_with_it(gibo):
    start = "set A.guns=datara,kasane A.hand=bullet-break,? B.enra=+double-bullet,recycle"
    gibo.write(f"{start}\nA play bullet-break; B discard enra double-bullet", game="gg")
    shared = gibo("export", "case.gibo", "--view", "public").stdout
    assert "B discard enra +double-bullet" in shared
    gibo("audit", "-", input=f"{shared}see B.enra=recycle\n")


def test_a_site_that_is_made_on_several_cores_is_the_same_and_tells_as_much(forked, monkeypatch):
    forked("note", "h", "--at", 1, "From the store.")
    forked("import", "-", input="game: gg\nid: other\nset A.life=9")
    alone = site(forked)
    monkeypatch.setattr("gibo.replays.service.batches.how_many", lambda found, *_: (found, 2))
    assert site(forked) == alone
    assert "the stored game has notes" in said(forked, "publish", "case.gibo", "-o", "files")
