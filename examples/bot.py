"""A starter bot for a Flipdrop tournament or ladder. It needs Python 3.9 and nothing else.

    python3 bot.py 'LINK' 'YOUR NAME'

Write choose_move. With a tournament's link, the rest joins it, plays every game and stops at the end.
With a pool's link, it seeks one game after another until you stop it.
If the bot is stopped, run it again in the same folder: its token is kept in a file there.
If you were given a token, put it in the environment variable TOKEN.
"""

import hashlib
import http.client
import json
import os
import random
import re
import sys
import time
import traceback
import urllib.error
import urllib.parse
import urllib.request
import uuid


def choose_move(game):
    """Returns one of game["legalMoves"].

    game["board"]["cells"][row][column] is 0, 1 or None, and you are game["turn"].
    game["moves"] has the moves so far, and game["clock"] your time.
    """
    return random.choice(game["legalMoves"])


PASSING_FAILURES = (429, 502, 503, 504)
RETRY_SECONDS = 0.5
USUAL_CLOCK = {"initial": 300, "increment": 3}


class Refused(Exception):
    """The server has said no."""

    def __init__(self, status, detail):
        super().__init__(detail)
        self.status = status


class Server:
    def __init__(self, url):
        self.url = url
        self.token = None

    def call(self, path, body=None, method=None):
        """Sends a request until it is answered. With its key, a move is made once however often it is sent."""
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        is_away = False
        while True:
            try:
                request = urllib.request.Request(f"{self.url}/v1{path}", data, headers, method=method)
                with urllib.request.urlopen(request, timeout=15) as reply:
                    return None if reply.status == 204 else json.load(reply)
            except urllib.error.HTTPError as error:
                if error.code not in PASSING_FAILURES:
                    raise Refused(error.code, json.load(error)["detail"]) from None
            except (OSError, http.client.HTTPException) as error:
                if not is_away:
                    print(f"{self.url} is away ({error}). Trying again.", file=sys.stderr)
                is_away = True
            time.sleep(RETRY_SECONDS)


def load_token(server, name):
    path = f".flipdrop-token-{hashlib.sha256(f'{server.url} {name}'.encode()).hexdigest()[:12]}"
    if not os.path.exists(path):
        token = server.call("/tokens", {})["token"]
        with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
            file.write(token)
    with open(path) as file:
        return file.read().strip()


def respond(server, game):
    path, version = f"/games/{game['id']}", game["version"]
    if game["turn"] not in game["you"]["seats"]:
        server.call(f"{path}/{game['offer']['type']}", {"action": "decline", "version": version})
        return
    try:
        server.call(f"{path}/moves", {"move": choose_move(game), "version": version})
    except Exception as error:
        if isinstance(error, Refused) and error.status == 409:
            return  # The game has moved on.
        # The same mistake would be made again at once, so any legal move is better.
        traceback.print_exc()
        server.call(f"{path}/moves", {"move": game["legalMoves"][0], "version": version})


def respond_to_all(server, games):
    for game in games:
        try:
            respond(server, game)
        except Refused as error:
            if error.status != 409:
                raise


def play_tournament(server, fields, name):
    path = f"/tournaments/{fields['tournament']}"
    tournament = server.call(f"{path}/join", {"name": name, "code": fields.get("code", "")})
    print(f"Joined {tournament['name']}.", flush=True)

    while not tournament["finishedAt"]:
        games = server.call("/games?scope=mine&turn=mine&status=playing&include=moves&wait=3")["games"]
        respond_to_all(server, games)
        if not games:
            tournament = server.call(path)
    print(f"{tournament['name']} is {tournament['status']}.")
    for row in tournament["standings"]:
        print(row["rank"], row["name"], row["points"], sep="\t")


def play_ladder(server, fields, name):
    if not server.call("/me")["username"]:
        # The table shows usernames, which have 2 to 20 letters, digits, _ or -.
        server.call("/me", {"username": re.sub(r"[^A-Za-z0-9_-]+", "-", name)[:20]}, "PATCH")
    clock = {key: float(fields[key]) for key in ("initial", "increment", "perMove") if key in fields}
    seek = {"kind": fields.get("kind", "othello"), "clock": clock or USUAL_CLOCK}
    seek.update(pool=fields["pool"], rated=True, name=name)
    print(f"Seeking games in {fields['pool']}.", flush=True)

    left_over = [game for game in server.call("/games?scope=mine&status=playing")["games"] if game.get("sought")]
    while True:
        game = left_over.pop() if left_over else server.call("/seeks?wait=10", seek)
        while game and not game["result"]:
            game = server.call(f"/games/{game['id']}?include=moves&wait=10")
            seat = game["you"]["seats"][0]
            if game["result"]:
                winner = game["result"]["winner"]
                outcome = "No winner" if winner is None else "Won" if winner == seat else "Lost"
                print(f"{outcome} against {game['players'][1 - seat]['name']}.", flush=True)
            elif game["turn"] == seat or game["offer"]:
                respond_to_all(server, [game])


def main(link, name):
    address, _, fragment = link.strip().partition("#")
    fields = dict(urllib.parse.parse_qsl(fragment))
    if "tournament" not in fields and "pool" not in fields:
        sys.exit("That is no link to a tournament or a pool. Give all of it, in quotes.")
    server = Server(address.rstrip("/"))
    server.token = os.environ.get("TOKEN") or load_token(server, name)
    play = play_tournament if "tournament" in fields else play_ladder
    play(server, fields, name)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except Refused as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        sys.exit(130)
