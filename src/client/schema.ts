// Generated from the server's routes by `npm run openapi`.
export interface paths {
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List games, newest first */
        get: operations["listGames"];
        put?: never;
        /**
         * Create a game
         * @description Without a token you get a new one. With one, the game joins that token's games.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/invites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a game's invite codes again
         * @description For any token of its creator. A code may differ from the one given at creation, and both work.
         */
        get: operations["listInvites"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a seat
         * @description An `invite` seat needs its code, and an `open` one does not. Joining again with the same token succeeds.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a game */
        get: operations["getGame"];
        put?: never;
        post?: never;
        /**
         * Delete a game
         * @description For its creator, if it is unrated and no other player holds a seat. An app's key alone can delete any of the app's unrated games.
         */
        delete: operations["deleteGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Draw the board */
        get: operations["getBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the moves that stand */
        get: operations["listMoves"];
        put?: never;
        /**
         * Make a move
         * @description Send `{"move":"d3"}` or `{"x":4,"y":3}` for a square, and `{"move":"4"}` or `{"column":4}` for a column.
         */
        post: operations["move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/pass": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pass, when you have no move */
        post: operations["pass"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resign, on turn or not */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/draw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offer, accept or decline a draw
         * @description An offer lapses with the next move. Bots decline.
         */
        post: operations["draw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/takeback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for, accept or decline a takeback
         * @description It returns to just before the asker's last placed piece. A token that holds both seats, or plays a bot, takes back at once.
         */
        post: operations["takeback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/abort": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Call off a game that still waits for a player
         * @description For its creator and its players. It is also how a rematch is declined.
         */
        post: operations["abort"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play again, with the sides swapped
         * @description Between two tokens the new game waits until both have asked.
         */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List events, or follow them live
         * @description With `Accept: text/event-stream` this is a stream of server-sent events. Each has its version as `id` and a GameEvent as `data`; `Last-Event-ID` resumes. Swagger UI cannot show a stream: use `curl -N`.
         */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Grade every move of a finished game
         * @description The review is stored, and given again at once until a longer `timeMs` replaces it.
         */
        get: operations["review"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export a game */
        get: operations["exportGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/exports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export your games
         * @description One file, streamed, oldest game first. A game that the format cannot hold is left out. A remark in its place says so, or in GGF and SGF a comment in the last game. An app's key alone gets all the app's games.
         */
        get: operations["exportGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See who you are */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Delete your player
         * @description The tokens stop and the names are hidden at once. The server then resigns the player's games and erases their words. Games with others stay, under no name.
         */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /**
         * Take a username, or stop challenges
         * @description A username is unique, and found, whatever its case. It is the default name for your seats.
         */
        patch: operations["setUsername"];
        trace?: never;
    };
    "/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a token ahead of time
         * @description With a token and an `Idempotency-Key`, creating and joining are safe to retry. With `SIGNUP=closed` it needs `ADMIN_TOKEN`.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your tokens */
        get: operations["listTokens"];
        put?: never;
        /**
         * Get another token for the same player
         * @description A player can have 100.
         */
        post: operations["addToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke one of your tokens
         * @description It stops within a second on every server, and its streams end. The last cannot be revoked.
         */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sign-in-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code that signs another device in
         * @description It is good once, for 10 minutes, and replaces this token's last. The page takes it as `/#sign-in=CODE`.
         */
        post: operations["createSignInCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange a sign-in code for a token
         * @description With a random `Idempotency-Key`, a retry gets the same token.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cookie/exchange": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Keep a browser's tokens in a cookie, and get them back
         * @description For the server's own page alone, whatever `CORS_ORIGINS` says. The request's token is added to the cookie, which keeps the last 10. No other route reads it.
         */
        post: operations["exchangeCookie"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Watch many games on one connection
         * @description A stream of server-sent events. It gives each game's latest GameEvent, at once and after every change, so it may skip versions or repeat one. A game that does not exist gives `{"type":"missing","id":…}`. Swagger UI cannot show a stream: use `curl -N`.
         */
        get: operations["watchGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kinds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the kinds of game */
        get: operations["listKinds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Analyse any position
         * @description Nothing is stored. A position past the opening is refused while it stands in a rated or tournament game.
         */
        post: operations["analyse"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Analyse a game's position
         * @description Refused while two tokens are playing the game, or its position stands in a rated or tournament game.
         */
        get: operations["analyseGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/explorer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what was played in a position
         * @description It counts finished games with the usual rules and start, in which both sides made a move of their own. Transpositions and symmetries are one position.
         */
        get: operations["explore"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/search-index/rebuild": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Build the search index again from the stored games
         * @description The work goes on in the background. A search waits for it, or gets 503.
         */
        post: operations["rebuildSearchIndex"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See how far your imports have come */
        get: operations["listImports"];
        put?: never;
        /**
         * Import a file of games
         * @description The body is the file as it is, with any content type: up to 32 MiB and 50000 games. Text is UTF-8 unless the content type names a charset. Without a token you get a new one. A game that you have already is not stored again, and keeps its tag and visibility.
         */
        post: operations["importFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your imports, newest first
         * @description One that was cut off is among them, and so can be undone.
         */
        get: operations["listOwnImports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/{importId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Undo an import
         * @description It deletes the import's games. A game stays if another import holds it too, if it has been played on since, or if it was played here. It stays public only while a public import holds it.
         */
        delete: operations["undoImport"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See a player's profile */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the best players
         * @description Without a `pool`, it has those who have played three different people, and whose rating is not provisional. An app's key gets that app's own pools.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seeks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count who waits for an opponent
         * @description An app's key gets the seeks of that app's own users.
         */
        get: operations["listSeeks"];
        put?: never;
        /**
         * Find an opponent
         * @description The reply is held until another player seeks the same. A seek lasts as long as its request, and asking again within 10 seconds keeps its place. A player has one seek: one for another game takes its place.
         */
        post: operations["seek"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List tournaments, newest first */
        get: operations["listTournaments"];
        put?: never;
        /**
         * Create a tournament
         * @description Without a token you get a new one. It is the organiser's.
         */
        post: operations["createTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enter a tournament
         * @description Without a token you get a new one. Joining again with the same token succeeds. A Swiss takes late entrants, and those who return.
         */
        post: operations["joinTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a tournament
         * @description Online, you forfeit the games that you are paired for.
         */
        post: operations["withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/entrants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enter one of the server's bots, or a person by name
         * @description A Swiss takes late entrants too.
         */
        post: operations["addBot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/entrants/{entrant}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an entrant
         * @description They cannot join again. After the start they are disqualified, and rank last. Their opponents' points stand.
         */
        delete: operations["removeEntrant"];
        options?: never;
        head?: never;
        /** Rename an entrant, mark them absent, withdraw them or bring them back */
        patch: operations["changeEntrant"];
        trace?: never;
    };
    "/v1/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a tournament */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        /**
         * Delete a tournament that is not running
         * @description Its entries and standings go. Its games stay, and so do ratings.
         */
        delete: operations["deleteTournament"];
        options?: never;
        head?: never;
        /** Shorten or lengthen a Swiss */
        patch: operations["changeTournament"];
        trace?: never;
    };
    "/v1/tournaments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a tournament
         * @description Games in play are aborted, unless they are rated. Results so far stand.
         */
        post: operations["cancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a tournament
         * @description It pairs the first round. Drawing openings can take up to 10 s.
         */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pair the next round
         * @description It needs `pace: manual`, and a result on every board. It starts an open tournament.
         */
        post: operations["pairRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/rounds/{round}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a round's pairings, by board */
        get: operations["getRound"];
        put?: never;
        post?: never;
        /**
         * Take back the last round
         * @description It must have no result and no move. Its games are aborted.
         */
        delete: operations["takeBackRound"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/rounds/{round}/swap": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Have two entrants change places in the last round of a Swiss
         * @description Their boards must have no result and no move. Two who play each other change sides.
         */
        post: operations["swapEntrants"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/rounds/{round}/boards/{board}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Enter a board's result, or correct it
         * @description Online it is a ruling on that game. In a knockout, who goes on can change until a game that depends on it has a move.
         */
        put: operations["enterResult"];
        post?: never;
        /**
         * Clear a result that was typed in
         * @description Its transcript is deleted with it.
         */
        delete: operations["clearResult"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/games/{game}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rule on a game
         * @description A game in play ends by `adjudication`; only the operator can end a rated one. One that is over keeps its `result` and gets a `ruling`, which the standings count.
         */
        post: operations["ruleOnGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a tournament live
         * @description A stream of server-sent events. Each has a version as `id` and the whole Tournament as `data`: one at once, and then up to four a second as it changes. Swagger UI cannot show a stream: use `curl -N`.
         */
        get: operations["followTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the standings and the crosstable */
        get: operations["getStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a tournament's games by round */
        get: operations["listTournamentGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export all of a tournament's games */
        get: operations["exportTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow all your games
         * @description `challenged`, `game-started` and `game-finished` are stored, and come once and in order. With `Accept: text/event-stream` this is a stream that `Last-Event-ID` resumes. Swagger UI cannot show a stream: use `curl -N`. The stream also has `your-turn` and `offered`, as they happen and on connecting.
         */
        get: operations["listMyEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow all your app's games and tournaments
         * @description `game-started`, `game-finished` and `tournament-finished` are stored, and come once and in order. So is `your-turn`, if the app's webhook has it among its `types`. With `Accept: text/event-stream` this is a stream that `Last-Event-ID` resumes. Swagger UI cannot show a stream: use `curl -N`.
         */
        get: operations["listAppEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get any player, banned or not */
        get: operations["getPlayerDetails"];
        put?: never;
        post?: never;
        /**
         * Delete any player
         * @description The tokens stop and the names are hidden at once. The server then resigns the player's games and erases their words. Games with others stay, under no name.
         */
        delete: operations["deletePlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See which app you are, and how your webhook stands */
        get: operations["getOwnApp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a token for a user's browser
         * @description It reads, moves, offers and resigns in that user's games, and can do nothing else.
         */
        post: operations["createSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the apps */
        get: operations["listApps"];
        put?: never;
        /** Make an app: another product, with users of its own */
        post: operations["createApp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/apps/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an app */
        get: operations["getApp"];
        put?: never;
        post?: never;
        /**
         * Remove an app
         * @description Its key, its session tokens and its webhook stop working, and its users are deleted.
         */
        delete: operations["removeApp"];
        options?: never;
        head?: never;
        /** Change an app */
        patch: operations["updateApp"];
        trace?: never;
    };
    "/v1/admin/apps/{id}/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give an app a new key
         * @description The old key and the app's session tokens stop within a second on every server.
         */
        post: operations["replaceAppKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the players, games and tournaments */
        get: operations["getStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List players, newest first */
        get: operations["listPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a player's username away, or delete their ratings
         * @description Their games stay as they are, and so do their opponents' ratings.
         */
        post: operations["resetPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove any game
         * @description Ratings that it changed stay as they are.
         */
        delete: operations["removeGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/games/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Rule on a game that is being played */
        post: operations["endGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}/ban": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop a player's tokens, and hide their names and public games */
        post: operations["ban"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}/unban": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lift a ban */
        post: operations["unban"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a player a new token */
        post: operations["addPlayerToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that moves can be stored */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Metrics for Prometheus
         * @description A program on the server's own machine needs no token, unless it is a proxy.
         */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/prune": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete what nobody has touched
         * @description It takes unfinished games, tournaments that never began, old events, and anonymous players who then have nothing. It never takes a finished game, an imported one, or one that will end by itself.
         */
        post: operations["prune"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Absence: {
            round: number;
            /** @description The entrant's number. */
            entrant: number;
            points: number;
        };
        Analysis: {
            /** @description The best move that was found. */
            best: string;
            /** @description For the mover, on the game's own scale: above 0 is good. */
            score: number;
            /** @description True only for a proven value. */
            exact: boolean;
            /** @description For seat 0, on one scale for every game. */
            advantage: number;
            /** @description How many plies the search looked ahead. */
            depth: number;
            nodes: number;
            /** @description With `nodes`: false if the time ran out first, so that another answer may differ. */
            repeatable?: boolean;
            /** @description How long the answer took. */
            timeMs: number;
            /** @description The expected play, starting with `best`. */
            line: string[];
            /** @description With `all`: every legal move, best first. */
            moves?: {
                move: string;
                score: number;
                /** @description True only for a proven value. */
                exact: boolean;
            }[];
        };
        /**
         * @example {
         *       "kind": "othello",
         *       "all": true
         *     }
         */
        AnalysisRequestInput: {
            /** @constant */
            kind: "othello";
            rules?: components["schemas"]["OthelloRulesInput"];
            /** @description Moves already played. Forced passes may be written or left out. */
            moves?: string | (string | number)[];
            /** @description A start position. */
            position?: {
                /** @description Top first: `X` for seat 0, `O` for seat 1, `.` for empty. */
                rows: string[] | string;
                turn: components["schemas"]["SeatInput"];
            };
            /** @description A ceiling: the best answer so far comes back by then. By default 1000, or with `nodes` 30000. */
            timeMs?: number;
            /** @description A limit on work, under which the same request gives the same answer. */
            nodes?: number;
            /** @description Scores every legal move. By default `false`. */
            all?: boolean;
        } | {
            /** @constant */
            kind: "connect-four";
            rules?: components["schemas"]["ConnectFourRulesInput"];
            /** @description Moves already played. Forced passes may be written or left out. */
            moves?: string | (string | number)[];
            /** @description A start position. */
            position?: {
                /** @description Top first: `X` for seat 0, `O` for seat 1, `.` for empty. */
                rows: string[] | string;
                turn: components["schemas"]["SeatInput"];
            };
            /** @description A ceiling: the best answer so far comes back by then. By default 1000, or with `nodes` 30000. */
            timeMs?: number;
            /** @description A limit on work, under which the same request gives the same answer. */
            nodes?: number;
            /** @description Scores every legal move. By default `false`. */
            all?: boolean;
        };
        App: {
            id: string;
            name: string;
            readonly origins: string[];
            webhook?: components["schemas"]["Webhook"];
            /** @description Verifies a webhook's posts. It is shown only in the reply that makes it. */
            webhookSecret?: string;
            /** Format: date-time */
            createdAt: string;
        };
        /**
         * @example {
         *       "origins": [
         *         "https://example.org"
         *       ]
         *     }
         */
        AppChangesInput: {
            name?: string;
            /** @description Its pages, which may call the API and frame the playing board. */
            origins?: string[];
            /** @description Null removes it. */
            webhook?: {
                /**
                 * Format: uri
                 * @description Each event is posted to it, signed as Standard Webhooks specifies.
                 */
                url: string;
                /** @description The events to post. With `your-turn`, turns are stored as events too. By default `["game-started","game-finished","tournament-finished"]`. */
                types?: ("game-started" | "game-finished" | "tournament-finished" | "your-turn")[];
            } | null;
        };
        /** @description Stands for the `game-finished` of a game that has been deleted. */
        AppDeletedGameEvent: {
            /** @description Its cursor: a whole number that rises with each event. */
            id: string;
            /** @constant */
            type: "deleted-game-finished";
            gameId: string;
            result: {
                winner: components["schemas"]["Seat"] | null;
                reason: string;
            };
        };
        AppEvent: components["schemas"]["AppGameEvent"] | components["schemas"]["AppTournamentEvent"] | components["schemas"]["AppDeletedGameEvent"];
        AppEventList: {
            events: components["schemas"]["AppEvent"][];
            /** @description Pass it as `after` for what follows. */
            next: string;
        };
        AppGameEvent: {
            /** @description Its cursor: a whole number that rises with each event. */
            id: string;
            /** @enum {string} */
            type: "game-started" | "game-finished" | "your-turn";
            /** @description The game as it then was. */
            game: components["schemas"]["Game"];
        };
        AppTournamentEvent: {
            /** @description Its cursor: a whole number that rises with each event. */
            id: string;
            /** @constant */
            type: "tournament-finished";
            tournament: components["schemas"]["Tournament"];
        };
        AppWithKey: {
            /** @description A secret, shown only now. */
            key: string;
            id: string;
            name: string;
            readonly origins: string[];
            webhook?: components["schemas"]["Webhook"];
            /** @description Verifies a webhook's posts. It is shown only in the reply that makes it. */
            webhookSecret?: string;
            /** Format: date-time */
            createdAt: string;
        };
        BanState: {
            playerId: string;
            username: string | null;
            banned: boolean;
        };
        Board: {
            width: number;
            height: number;
            /** @description `cells[row][column]`, top row first. */
            cells: (components["schemas"]["Seat"] | null)[][];
        };
        /**
         * @example {
         *       "winner": 0
         *     }
         */
        BoardResultInput: {
            /** @description Each side's discs, in the pairing's order. Empty squares go to the winner. */
            score?: [
                number,
                number
            ];
            /** @description 0 for the pairing's first entrant, 1 for its second, or null for a draw. */
            winner?: components["schemas"]["SeatInput"] | null;
            /** @description On real boards: the transcript, which becomes a game. */
            moves?: string | (string | number)[];
            /** @description The loser did not turn up. With a `winner` of null, neither did. */
            forfeit?: boolean;
            /** @description Which of the pairing's games, from 1. Needed if it has several. */
            game?: number;
        };
        /** @description Counted from 1 at the top left. */
        Cell: {
            x: number;
            y: number;
        };
        Clock: {
            initial?: number;
            increment?: number;
            perMove?: number;
            /** @description What each seat had as the turn began, or as the game was resigned or drawn. */
            readonly remainingMs: [
                number,
                number
            ];
            /** @description A seat's clock runs only after its first move. */
            readonly started: [
                boolean,
                boolean
            ];
            /** @description When the mover loses on time or the game is aborted. Null while one of the server's bots is on turn. */
            deadline: string | null;
        };
        ConnectFourRules: {
            /** @default 7 */
            width: number;
            /** @default 6 */
            height: number;
            /**
             * @description Any one of these wins.
             * @default [
             *       {
             *         "type": "line",
             *         "length": 4
             *       }
             *     ]
             */
            win: ({
                /** @constant */
                type: "line";
                /** @default 4 */
                length: number;
            } | {
                /** @constant */
                type: "shape";
                /** @description Top first: `X` is an own token, `.` is anything. */
                rows: string[];
                /**
                 * @description Rotations and mirror images win too.
                 * @default true
                 */
                rotate: boolean;
            })[];
            /**
             * @description Each flips its coin after every move that does not end the game.
             * @default []
             */
            events: {
                /** @constant */
                type: "shuffle";
                /**
                 * @description How likely the event is after each move.
                 * @default 0.5
                 */
                chance: number;
            }[];
        };
        ConnectFourRulesInput: {
            /** @description By default `7`. */
            width?: number;
            /** @description By default `6`. */
            height?: number;
            /** @description Any one of these wins. By default `[{"type":"line","length":4}]`. */
            win?: ({
                /** @constant */
                type: "line";
                /** @description By default `4`. */
                length?: number;
            } | {
                /** @constant */
                type: "shape";
                /** @description Top first: `X` is an own token, `.` is anything. */
                rows: string[];
                /** @description Rotations and mirror images win too. By default `true`. */
                rotate?: boolean;
            })[];
            /** @description Each flips its coin after every move that does not end the game. By default `[]`. */
            events?: {
                /** @constant */
                type: "shuffle";
                /** @description How likely the event is after each move. By default `0.5`. */
                chance?: number;
            }[];
        };
        CreatedGame: {
            /** @description A secret: whoever has it plays as you. It is empty for an app. */
            token: string;
            /** @description The player's public id. */
            playerId: string;
            /** @description A code for each `invite` seat. */
            invites: {
                seat: components["schemas"]["Seat"];
                code: string;
            }[];
            id: string;
            kind: components["schemas"]["Kind"];
            rules: components["schemas"]["OthelloRules"] | components["schemas"]["ConnectFourRules"];
            /** @enum {string} */
            status: "waiting" | "playing" | "finished";
            /** @description Counts events, and rises by one with each. */
            version: number;
            /** @description Counts moves and passes. */
            ply: number;
            /** @description Null unless the game is being played. */
            turn: components["schemas"]["Seat"] | null;
            readonly players: [
                components["schemas"]["Player"],
                components["schemas"]["Player"]
            ];
            board: components["schemas"]["Board"];
            /** @description Each can be posted as it is. */
            legalMoves: string[];
            /** @description With `include=moves`: the moves and passes that stand. */
            moves?: string[];
            /** @description With `include=ascii`: the board as text. */
            ascii?: string;
            /** @description With `include=emoji`: the board for a chat. */
            emoji?: string;
            /** @description Pieces on the board, in games that count them. */
            readonly score?: [
                number,
                number
            ];
            lastMove: components["schemas"]["LastMove"] | null;
            clock: components["schemas"]["Clock"] | null;
            rated: boolean;
            /**
             * Format: date-time
             * @description In a rated game without a clock: when the mover loses by staying away.
             */
            forfeitAt?: string;
            /**
             * Format: date-time
             * @description With a challenge or an open seat: when the game is called off.
             */
            expiresAt?: string;
            offer: components["schemas"]["Offer"] | null;
            result: components["schemas"]["Result"] | null;
            /** @description The seat whose player called the game off before it began, or declined it. */
            abortedBy?: components["schemas"]["Seat"];
            /** @description What its tournament counts and exports give, if that is not `result`. Ratings go by `result`. */
            ruling?: {
                winner: components["schemas"]["Seat"] | null;
                readonly score?: [
                    number,
                    number
                ];
            };
            /** @enum {string} */
            visibility: "unlisted" | "public";
            tag?: string;
            /** @description The rating list that it counts in. Only its players and its app are shown it. */
            pool?: string;
            /** @description What its app keeps with it. Only that app's key is shown it. */
            metadata?: unknown;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description When its last event happened.
             */
            updatedAt: string;
            finishedAt: string | null;
            /** @description Present if a tournament made the game. */
            tournament?: {
                id: string;
                round: number;
            };
            /**
             * @description Present if seeks paired its players.
             * @constant
             */
            sought?: true;
            /** @description The game that follows this one. */
            rematchId?: string;
            /** @description The game that this one follows. */
            rematchOf?: string;
            /** @description Present if the game came from a file. */
            imported?: {
                format: string;
                event?: string;
                date?: string;
                site?: string;
                round?: string;
            };
            /** @description Present if the request had a token: the seats that it holds. */
            you?: {
                seats: components["schemas"]["Seat"][];
            };
        } & ({
            /** @constant */
            kind: "othello";
            rules: components["schemas"]["OthelloRules"];
        } | {
            /** @constant */
            kind: "connect-four";
            rules: components["schemas"]["ConnectFourRules"];
        });
        Credentials: {
            /** @description A secret: whoever has it plays as you. It is empty for an app. */
            token: string;
            /** @description The player's public id. */
            playerId: string;
        };
        Entrant: {
            /** @description The entrant's number. */
            entrant: number;
            /** @description Free text, different for each entrant. */
            name: string;
            /** @description The `playerId`; null for a bot of the server's, or a person entered by name. */
            player: string | null;
            username: string | null;
            /** @description An app's own id for the player. Only its key is shown it. */
            user?: string;
            withdrawn: boolean;
            /**
             * @description With `withdrawn`: by their own choice, by the organiser's, or for forfeiting a round; or removed, so that they cannot return.
             * @enum {string}
             */
            left?: "self" | "organiser" | "forfeit" | "removed" | "disqualified";
            /** @description A bot's strength. */
            level?: number;
            /** @description The rounds that they sit out. */
            readonly absent: number[];
            /** @description Those of them that score as a draw. */
            readonly halfPoints: number[];
        };
        /**
         * @example {
         *       "absent": [
         *         2
         *       ]
         *     }
         */
        EntrantChangesInput: {
            /** @description Only for an entrant whom the organiser has named. */
            name?: string;
            /** @description All the rounds of a Swiss that they sit out. */
            absent?: number[];
            /** @description All the rounds that they sit out or have missed, and that score as a draw. */
            halfPoints?: number[];
            /** @description False brings one back, even after a removal. */
            withdrawn?: boolean;
        };
        Exploration: {
            games: number;
            /** @description By seat. */
            wins: [
                number,
                number
            ];
            draws: number;
            /** @description The most played first. A game that ended here has none. */
            moves: components["schemas"]["ExplorerMove"][];
            /** @description The games that this server got last. */
            examples: components["schemas"]["ExplorerExample"][];
        };
        ExplorerExample: {
            id: string;
            result: components["schemas"]["Result"] | null;
            players: [
                {
                    name: string;
                    username?: string;
                },
                {
                    name: string;
                    username?: string;
                }
            ];
            event?: string;
            date?: string;
            /** @description What was played next, spelled for your position. */
            move?: string;
        };
        ExplorerMove: {
            move: string;
            /** @description Moves that are the same by symmetry, and are counted with it. */
            equivalents: string[];
            games: number;
            /** @description By seat. */
            wins: [
                number,
                number
            ];
            draws: number;
        };
        Game: {
            id: string;
            kind: components["schemas"]["Kind"];
            rules: components["schemas"]["OthelloRules"] | components["schemas"]["ConnectFourRules"];
            /** @enum {string} */
            status: "waiting" | "playing" | "finished";
            /** @description Counts events, and rises by one with each. */
            version: number;
            /** @description Counts moves and passes. */
            ply: number;
            /** @description Null unless the game is being played. */
            turn: components["schemas"]["Seat"] | null;
            readonly players: [
                components["schemas"]["Player"],
                components["schemas"]["Player"]
            ];
            board: components["schemas"]["Board"];
            /** @description Each can be posted as it is. */
            legalMoves: string[];
            /** @description With `include=moves`: the moves and passes that stand. */
            moves?: string[];
            /** @description With `include=ascii`: the board as text. */
            ascii?: string;
            /** @description With `include=emoji`: the board for a chat. */
            emoji?: string;
            /** @description Pieces on the board, in games that count them. */
            readonly score?: [
                number,
                number
            ];
            lastMove: components["schemas"]["LastMove"] | null;
            clock: components["schemas"]["Clock"] | null;
            rated: boolean;
            /**
             * Format: date-time
             * @description In a rated game without a clock: when the mover loses by staying away.
             */
            forfeitAt?: string;
            /**
             * Format: date-time
             * @description With a challenge or an open seat: when the game is called off.
             */
            expiresAt?: string;
            offer: components["schemas"]["Offer"] | null;
            result: components["schemas"]["Result"] | null;
            /** @description The seat whose player called the game off before it began, or declined it. */
            abortedBy?: components["schemas"]["Seat"];
            /** @description What its tournament counts and exports give, if that is not `result`. Ratings go by `result`. */
            ruling?: {
                winner: components["schemas"]["Seat"] | null;
                readonly score?: [
                    number,
                    number
                ];
            };
            /** @enum {string} */
            visibility: "unlisted" | "public";
            tag?: string;
            /** @description The rating list that it counts in. Only its players and its app are shown it. */
            pool?: string;
            /** @description What its app keeps with it. Only that app's key is shown it. */
            metadata?: unknown;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description When its last event happened.
             */
            updatedAt: string;
            finishedAt: string | null;
            /** @description Present if a tournament made the game. */
            tournament?: {
                id: string;
                round: number;
            };
            /**
             * @description Present if seeks paired its players.
             * @constant
             */
            sought?: true;
            /** @description The game that follows this one. */
            rematchId?: string;
            /** @description The game that this one follows. */
            rematchOf?: string;
            /** @description Present if the game came from a file. */
            imported?: {
                format: string;
                event?: string;
                date?: string;
                site?: string;
                round?: string;
            };
            /** @description Present if the request had a token: the seats that it holds. */
            you?: {
                seats: components["schemas"]["Seat"][];
            };
        } & ({
            /** @constant */
            kind: "othello";
            rules: components["schemas"]["OthelloRules"];
        } | {
            /** @constant */
            kind: "connect-four";
            rules: components["schemas"]["ConnectFourRules"];
        });
        GameEvent: {
            version: number;
            /** @enum {string} */
            type: "created" | "joined" | "moved" | "taken-back" | "offered" | "declined" | "resigned" | "timed-out" | "aborted" | "drawn" | "adjudicated" | "overruled" | "rematched" | "named" | "unlisted" | "erased";
            /** Format: date-time */
            at: string;
            /** @description Who did it, or whose time ran out. */
            seat?: components["schemas"]["Seat"];
            /** @description With `moved`: the move or `pass`. */
            move?: string;
            /** @description The random events that followed the move, each with the board that it left. */
            readonly happenings?: {
                type: string;
                announcement: string;
                readonly rows: string[];
            }[];
            /**
             * @description With `offered` and `declined`.
             * @enum {string}
             */
            offer?: "draw" | "takeback";
            /** @description The game as the event left it. */
            game: components["schemas"]["Game"];
        };
        GameList: {
            games: components["schemas"]["Game"][];
            /** @description Null on the last page. */
            next: string | null;
            /** @description With a search filter: how many games pass, on all pages. Counting stops at 1000. */
            total?: number;
        };
        HeldToken: {
            /** @description A secret: whoever has it plays as you. It is empty for an app. */
            token: string;
            /** @description The player's public id. */
            playerId: string;
            username: string | null;
        };
        Import: {
            /** @description To undo it with. */
            importId: string;
            /** @description What the file was read as. */
            format: string;
            /** Format: date-time */
            createdAt: string;
            fileName?: string;
            /** @description How many games it holds now: those that it stored, or shares with another import. */
            games: number;
            /** @description False while it is under way, and if it was cut off. */
            finished: boolean;
            /** @description How many games the file held, whatever became of them. */
            records: number;
            tag?: string;
            /** @enum {string} */
            visibility: "unlisted" | "public";
        };
        ImportList: {
            imports: components["schemas"]["Import"][];
            /** @description Null on the last page. */
            next: string | null;
        };
        ImportProgress: {
            done: number;
            total: number;
        };
        ImportReport: {
            /** @description A secret. It holds both seats of every game. It is empty for an app. */
            token: string;
            playerId: string;
            /** @description To undo it with. */
            importId: string;
            /** @description What the file was read as. */
            format: string;
            /** @description As they were imported, in the file's order. */
            games: components["schemas"]["ImportedGame"][];
            rejected: components["schemas"]["RejectedGame"][];
        };
        ImportedGame: {
            id: string;
            kind: components["schemas"]["Kind"];
            /** @enum {string} */
            status: "waiting" | "playing" | "finished";
            /** @description Counts moves and passes. */
            ply: number;
            result: components["schemas"]["Result"] | null;
            /** @description Present if the game came from a file. */
            imported?: {
                format: string;
                event?: string;
                date?: string;
                site?: string;
                round?: string;
            };
            /** @description Its place among the file's games, counted from 0. */
            index: number;
            players: [
                {
                    name: string;
                },
                {
                    name: string;
                }
            ];
            /**
             * @description You had this game already, under this id. It was not stored again.
             * @constant
             */
            known?: true;
        };
        IssuedToken: {
            /** @description A secret: whoever has it plays as you. It is empty for an app. */
            token: string;
            /** @description The player's public id. */
            playerId: string;
            /** @description The token's id, by which it is revoked. */
            id: string;
        };
        /**
         * @example {
         *       "name": "Guest"
         *     }
         */
        JoinInput: {
            /** @description For an `invite` seat. */
            code?: string;
            name?: string;
            color?: string;
        };
        JoinedGame: {
            /** @description A secret: whoever has it plays as you. It is empty for an app. */
            token: string;
            /** @description The player's public id. */
            playerId: string;
            id: string;
            kind: components["schemas"]["Kind"];
            rules: components["schemas"]["OthelloRules"] | components["schemas"]["ConnectFourRules"];
            /** @enum {string} */
            status: "waiting" | "playing" | "finished";
            /** @description Counts events, and rises by one with each. */
            version: number;
            /** @description Counts moves and passes. */
            ply: number;
            /** @description Null unless the game is being played. */
            turn: components["schemas"]["Seat"] | null;
            readonly players: [
                components["schemas"]["Player"],
                components["schemas"]["Player"]
            ];
            board: components["schemas"]["Board"];
            /** @description Each can be posted as it is. */
            legalMoves: string[];
            /** @description With `include=moves`: the moves and passes that stand. */
            moves?: string[];
            /** @description With `include=ascii`: the board as text. */
            ascii?: string;
            /** @description With `include=emoji`: the board for a chat. */
            emoji?: string;
            /** @description Pieces on the board, in games that count them. */
            readonly score?: [
                number,
                number
            ];
            lastMove: components["schemas"]["LastMove"] | null;
            clock: components["schemas"]["Clock"] | null;
            rated: boolean;
            /**
             * Format: date-time
             * @description In a rated game without a clock: when the mover loses by staying away.
             */
            forfeitAt?: string;
            /**
             * Format: date-time
             * @description With a challenge or an open seat: when the game is called off.
             */
            expiresAt?: string;
            offer: components["schemas"]["Offer"] | null;
            result: components["schemas"]["Result"] | null;
            /** @description The seat whose player called the game off before it began, or declined it. */
            abortedBy?: components["schemas"]["Seat"];
            /** @description What its tournament counts and exports give, if that is not `result`. Ratings go by `result`. */
            ruling?: {
                winner: components["schemas"]["Seat"] | null;
                readonly score?: [
                    number,
                    number
                ];
            };
            /** @enum {string} */
            visibility: "unlisted" | "public";
            tag?: string;
            /** @description The rating list that it counts in. Only its players and its app are shown it. */
            pool?: string;
            /** @description What its app keeps with it. Only that app's key is shown it. */
            metadata?: unknown;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description When its last event happened.
             */
            updatedAt: string;
            finishedAt: string | null;
            /** @description Present if a tournament made the game. */
            tournament?: {
                id: string;
                round: number;
            };
            /**
             * @description Present if seeks paired its players.
             * @constant
             */
            sought?: true;
            /** @description The game that follows this one. */
            rematchId?: string;
            /** @description The game that this one follows. */
            rematchOf?: string;
            /** @description Present if the game came from a file. */
            imported?: {
                format: string;
                event?: string;
                date?: string;
                site?: string;
                round?: string;
            };
            /** @description Present if the request had a token: the seats that it holds. */
            you?: {
                seats: components["schemas"]["Seat"][];
            };
        } & ({
            /** @constant */
            kind: "othello";
            rules: components["schemas"]["OthelloRules"];
        } | {
            /** @constant */
            kind: "connect-four";
            rules: components["schemas"]["ConnectFourRules"];
        });
        JoinedTournament: {
            /** @description A secret: whoever has it plays as you. It is empty for an app. */
            token: string;
            /** @description The player's public id. */
            playerId: string;
            /** @description What entrants need. Only the organiser is shown it. */
            code?: string;
            /** @description Where its rated games count. Only the organiser and the entrants are shown it. */
            pool?: string;
            id: string;
            name: string;
            kind: components["schemas"]["Kind"];
            rules: components["schemas"]["OthelloRules"] | components["schemas"]["ConnectFourRules"];
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @enum {string} */
            status: "open" | "running" | "finished" | "cancelled";
            /** @description Rises with each change. */
            version: number;
            /** @description A `playerId`. */
            organiser: string;
            /** @enum {string} */
            venue: "online" | "board";
            /** @enum {string} */
            pace: "auto" | "manual";
            /** @description Most important first. */
            readonly tiebreaks: ("buchholz" | "sonneborn-berger" | "brightwell" | "discs" | "wins" | "direct")[];
            /** @description Empty on real boards, unless the organiser has named one. */
            clock: {
                initial?: number;
                increment?: number;
                perMove?: number;
            };
            gamesPerPairing: number;
            concurrency: number;
            /** @enum {string} */
            entry: "invite" | "open";
            /** @enum {string} */
            visibility: "unlisted" | "public";
            rated: boolean;
            entrantCount: number;
            /** Format: date-time */
            createdAt: string;
            finishedAt: string | null;
            openings: string[] | {
                plies: number;
            };
            /** @description The first that has a game without a result, from 1; 0 before the start. */
            round: number;
            /** @description How many are planned. */
            rounds: number;
            roundsPaired: number;
            /** @description The next round waits for the organiser. */
            awaitsPairing: boolean;
            /** @description Says so if a Swiss will end early, or must repeat pairings. */
            notice?: string;
            gamesPlayed: number;
            /** @description In the order of their seeding or, before the start, of their joining. */
            entrants: components["schemas"]["Entrant"][];
            /** @description Best first. */
            standings: components["schemas"]["Standing"][];
            /** @description The ids of the games in play. */
            playing: string[];
            /** @description Present if the request had a token. */
            you?: {
                organiser: boolean;
                entrant: number | null;
                playing: string[];
            };
        } & ({
            /** @constant */
            kind: "othello";
            rules: components["schemas"]["OthelloRules"];
        } | {
            /** @constant */
            kind: "connect-four";
            rules: components["schemas"]["ConnectFourRules"];
        });
        /** @enum {string} */
        Kind: "othello" | "connect-four";
        KindDescription: {
            kind: components["schemas"]["Kind"];
            /** @description The name for people. */
            title: string;
            /**
             * @description What a player names to make a move.
             * @enum {string}
             */
            unit: "square" | "column";
            /** @description Each seat's usual colour. */
            readonly colors: [
                string,
                string
            ];
            playersPickColors: boolean;
            /** @description How far the explorer and the `moves` filter reach. */
            explorerPlies?: number;
            /** @description The defaults. */
            rules: components["schemas"]["OthelloRules"] | components["schemas"]["ConnectFourRules"];
            /** @description What `rules` may hold, as JSON Schema. */
            options: {
                [key: string]: unknown;
            };
        } & ({
            /** @constant */
            kind: "othello";
            rules: components["schemas"]["OthelloRules"];
        } | {
            /** @constant */
            kind: "connect-four";
            rules: components["schemas"]["ConnectFourRules"];
        });
        /** @enum {string} */
        KindInput: "othello" | "connect-four";
        LastMove: {
            seat: components["schemas"]["Seat"];
            /** @description In its standard spelling. */
            move: string;
            /** @description Where the piece went; null for a pass. */
            cell: components["schemas"]["Cell"] | null;
            /** @description The discs that it turned over. */
            flipped?: components["schemas"]["Cell"][];
            /** @description One for each random event that followed. */
            announcements: string[];
        };
        Leaderboard: {
            players: components["schemas"]["RankedPlayer"][];
            /** @description Null on the last page. */
            next: string | null;
        };
        Me: {
            playerId: string;
            username: string | null;
            /**
             * @description Who may reserve a seat for the player. A rematch is always allowed.
             * @enum {string}
             */
            challenges: "anyone" | "nobody";
            ratings: {
                othello: components["schemas"]["Rating"];
                "connect-four": components["schemas"]["Rating"];
            };
        };
        /**
         * @example {
         *       "move": "d3"
         *     }
         */
        MoveInput: {
            /** @description A square such as `d3` or `4,3`, a column such as `4` or `d`, or `pass`. */
            move?: string | number;
            /** @description With `y`: a square, counted from 1 at the top left. */
            x?: number;
            y?: number;
            /** @description Counted from 1, or as a letter. */
            column?: string | number;
            /** @description Act only if the position has not changed since this version. */
            version?: number;
            /** @description Move only if this seat is on turn. */
            seat?: components["schemas"]["SeatInput"];
        };
        MoveRecord: {
            /** @description Counted from 1. */
            ply: number;
            seat: components["schemas"]["Seat"];
            move: string;
            /** Format: date-time */
            at: string;
            /** @description The random events that followed the move, each with the board that it left. */
            readonly happenings?: {
                type: string;
                announcement: string;
                readonly rows: string[];
            }[];
        };
        /**
         * @example {
         *       "name": "Chat bot",
         *       "origins": [
         *         "https://example.org"
         *       ]
         *     }
         */
        NewAppInput: {
            name: string;
            /** @description Its pages, which may call the API and frame the playing board. */
            origins?: string[];
            webhook?: {
                /**
                 * Format: uri
                 * @description Each event is posted to it, signed as Standard Webhooks specifies.
                 */
                url: string;
                /** @description The events to post. With `your-turn`, turns are stored as events too. By default `["game-started","game-finished","tournament-finished"]`. */
                types?: ("game-started" | "game-finished" | "tournament-finished" | "your-turn")[];
            } | null;
        };
        /**
         * @example {
         *       "level": 3
         *     }
         */
        NewEntrantInput: {
            /** @description Online: a bot's strength. */
            level?: number;
            /** @description On real boards: a person who needs no token. */
            name?: string;
            /** @description All the rounds of a Swiss that they sit out. */
            absent?: number[];
            /** @description All the rounds that they sit out or have missed, and that score as a draw. */
            halfPoints?: number[];
        };
        /**
         * @example {
         *       "kind": "othello"
         *     }
         */
        NewGameInput: {
            /** @constant */
            kind: "othello";
            rules?: components["schemas"]["OthelloRulesInput"];
            players?: [
                components["schemas"]["SeatRequestInput"],
                components["schemas"]["SeatRequestInput"]
            ];
            /** @description Moves already played. Forced passes may be written or left out. */
            moves?: string | (string | number)[];
            /** @description A start position. */
            position?: {
                /** @description Top first: `X` for seat 0, `O` for seat 1, `.` for empty. */
                rows: string[] | string;
                turn: components["schemas"]["SeatInput"];
            };
            /** @description Begins with a random even opening of that many plies. XOT has 8. */
            opening?: {
                plies: number;
            };
            clock?: {
                initial?: number;
                increment?: number;
                perMove?: number;
            } | null;
            /** @description A label to filter lists by. */
            tag?: string;
            /**
             * @description `unlisted` (the default) or `public`.
             * @enum {string}
             */
            visibility?: "unlisted" | "public";
            /** @description Needs the usual rules and start, and players with usernames or a bot. */
            rated?: boolean;
            /** @description With an app's key: the rating list that it counts in. */
            pool?: string;
            /** @description With an app's key: up to 1024 bytes of JSON, which only that key is shown. */
            metadata?: unknown;
        } | {
            /** @constant */
            kind: "connect-four";
            rules?: components["schemas"]["ConnectFourRulesInput"];
            players?: [
                components["schemas"]["SeatRequestInput"],
                components["schemas"]["SeatRequestInput"]
            ];
            /** @description Moves already played. Forced passes may be written or left out. */
            moves?: string | (string | number)[];
            /** @description A start position. */
            position?: {
                /** @description Top first: `X` for seat 0, `O` for seat 1, `.` for empty. */
                rows: string[] | string;
                turn: components["schemas"]["SeatInput"];
            };
            /** @description Begins with a random even opening of that many plies. XOT has 8. */
            opening?: {
                plies: number;
            };
            clock?: {
                initial?: number;
                increment?: number;
                perMove?: number;
            } | null;
            /** @description A label to filter lists by. */
            tag?: string;
            /**
             * @description `unlisted` (the default) or `public`.
             * @enum {string}
             */
            visibility?: "unlisted" | "public";
            /** @description Needs the usual rules and start, and players with usernames or a bot. */
            rated?: boolean;
            /** @description With an app's key: the rating list that it counts in. */
            pool?: string;
            /** @description With an app's key: up to 1024 bytes of JSON, which only that key is shown. */
            metadata?: unknown;
        };
        /** @example {} */
        NewRoundInput: {
            /** @description In a Swiss: some or all, by entrant number, seat 0 first. Null gives the bye. */
            pairings?: [
                number,
                number | null
            ][];
        };
        /**
         * @example {
         *       "kind": "othello",
         *       "clock": {
         *         "initial": 300,
         *         "increment": 3
         *       }
         *     }
         */
        NewSeekInput: {
            /** @constant */
            kind: "othello";
            rules?: components["schemas"]["OthelloRulesInput"];
            /** @description In seconds: `initial` and `increment`, or `perMove`. */
            clock: {
                initial?: number;
                increment?: number;
                perMove?: number;
            };
            /** @description Needs the usual rules, and a username. */
            rated?: boolean;
            /** @description Pairs you only with others who name this pool. A rated game counts there, and nowhere else. */
            pool?: string;
            /** @description Of your seat; by default your username. */
            name?: string;
        } | {
            /** @constant */
            kind: "connect-four";
            rules?: components["schemas"]["ConnectFourRulesInput"];
            /** @description In seconds: `initial` and `increment`, or `perMove`. */
            clock: {
                initial?: number;
                increment?: number;
                perMove?: number;
            };
            /** @description Needs the usual rules, and a username. */
            rated?: boolean;
            /** @description Pairs you only with others who name this pool. A rated game counts there, and nowhere else. */
            pool?: string;
            /** @description Of your seat; by default your username. */
            name?: string;
        };
        /**
         * @example {
         *       "user": "42"
         *     }
         */
        NewSessionInput: {
            /** @description The app's own id for the user. */
            user: string | number;
            /** @description Limits the token to this game. */
            game?: string;
            /** @description In seconds. By default `3600`. */
            expiresIn?: number;
        };
        /**
         * @example {
         *       "name": "Class contest",
         *       "kind": "othello",
         *       "format": "round-robin",
         *       "clock": {
         *         "perMove": 5
         *       }
         *     }
         */
        NewTournamentInput: {
            /** @constant */
            kind: "othello";
            rules?: components["schemas"]["OthelloRulesInput"];
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /**
             * @description By default `online`. With `board`, people play on real boards, and the organiser types the results in.
             * @enum {string}
             */
            venue?: "online" | "board";
            /**
             * @description With `manual`, the organiser starts each round. Online the default is `auto`.
             * @enum {string}
             */
            pace?: "auto" | "manual";
            /** @description Needed online. In seconds: `initial` and `increment`, or `perMove`. */
            clock?: {
                initial?: number;
                increment?: number;
                perMove?: number;
            };
            /** @description By default 2 online, and 1 on real boards. Sides alternate, and each two games share an opening. */
            gamesPerPairing?: number;
            /** @description For a Swiss. By default it follows from the number of entrants. */
            rounds?: number;
            /** @description What ranks those with equal points, most important first. */
            tiebreaks?: ("buchholz" | "sonneborn-berger" | "brightwell" | "discs" | "wins" | "direct")[];
            /** @description Move strings, or the length of random even ones. By default there are none for up to two games a pairing, and else random ones. */
            openings?: string[] | {
                plies: number;
            };
            /** @description How many games one entrant plays at a time. By default `1`. */
            concurrency?: number;
            /**
             * @description With `invite`, joining needs the code. By default `"invite"`.
             * @enum {string}
             */
            entry?: "invite" | "open";
            /**
             * @description Of the tournament and its games. By default `"unlisted"`.
             * @enum {string}
             */
            visibility?: "unlisted" | "public";
            /** @description By default `false`. */
            rated?: boolean;
            /** @description The rating list that its rated games count in. */
            pool?: string;
        } | {
            /** @constant */
            kind: "connect-four";
            rules?: components["schemas"]["ConnectFourRulesInput"];
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /**
             * @description By default `online`. With `board`, people play on real boards, and the organiser types the results in.
             * @enum {string}
             */
            venue?: "online" | "board";
            /**
             * @description With `manual`, the organiser starts each round. Online the default is `auto`.
             * @enum {string}
             */
            pace?: "auto" | "manual";
            /** @description Needed online. In seconds: `initial` and `increment`, or `perMove`. */
            clock?: {
                initial?: number;
                increment?: number;
                perMove?: number;
            };
            /** @description By default 2 online, and 1 on real boards. Sides alternate, and each two games share an opening. */
            gamesPerPairing?: number;
            /** @description For a Swiss. By default it follows from the number of entrants. */
            rounds?: number;
            /** @description What ranks those with equal points, most important first. */
            tiebreaks?: ("buchholz" | "sonneborn-berger" | "brightwell" | "discs" | "wins" | "direct")[];
            /** @description Move strings, or the length of random even ones. By default there are none for up to two games a pairing, and else random ones. */
            openings?: string[] | {
                plies: number;
            };
            /** @description How many games one entrant plays at a time. By default `1`. */
            concurrency?: number;
            /**
             * @description With `invite`, joining needs the code. By default `"invite"`.
             * @enum {string}
             */
            entry?: "invite" | "open";
            /**
             * @description Of the tournament and its games. By default `"unlisted"`.
             * @enum {string}
             */
            visibility?: "unlisted" | "public";
            /** @description By default `false`. */
            rated?: boolean;
            /** @description The rating list that its rated games count in. */
            pool?: string;
        };
        Offer: {
            /** @enum {string} */
            type: "draw" | "takeback";
            by: components["schemas"]["Seat"];
            version: number;
        };
        OthelloRules: {
            /**
             * @description Squares along each side.
             * @default 8
             * @enum {number}
             */
            size: 4 | 6 | 8 | 10;
            /**
             * @description The player with fewer discs wins.
             * @default false
             */
            misere: boolean;
            /**
             * @description The server makes forced passes.
             * @default false
             */
            autoPass: boolean;
        };
        OthelloRulesInput: {
            /**
             * @description Squares along each side. By default `8`.
             * @enum {number}
             */
            size?: 4 | 6 | 8 | 10;
            /** @description The player with fewer discs wins. By default `false`. */
            misere?: boolean;
            /** @description The server makes forced passes. By default `false`. */
            autoPass?: boolean;
        };
        Pairing: {
            round: number;
            /** @description Its place in the round, from 1. */
            board: number;
            /** @description The first has seat 0 in the first game. With no second, it is a bye. */
            readonly entrants: [
                number,
                number | null
            ];
            /** @description This and every other pair is in the order of `entrants`. */
            readonly points: [
                number,
                number
            ];
            /** @description The discs, if they were counted in each game so far. */
            readonly score?: [
                number,
                number
            ];
            /** @description The ids of those that have begun. */
            games: string[];
            /** @description One for each of its games. */
            results: components["schemas"]["PairingResult"][];
            finished: boolean;
            /**
             * @description Each of its games was forfeited.
             * @constant
             */
            forfeit?: true;
            /** @description In a knockout: who goes on. */
            winner?: number;
            /**
             * @description With `winner`: why.
             * @enum {string}
             */
            decidedBy?: "bye" | "withdrawal" | "points" | "tie-break" | "seed";
        };
        PairingResult: {
            /** @description Its id, once it has begun or has a transcript. */
            game: string | null;
            /** @description Null until it has a result. */
            points: [
                number,
                number
            ] | null;
            /** @description The discs, if they were counted. */
            readonly score?: [
                number,
                number
            ];
            /** @constant */
            forfeit?: true;
            /**
             * @description The organiser has changed its result.
             * @constant
             */
            corrected?: true;
            /**
             * @description An extra game of a knockout's level match.
             * @constant
             */
            tieBreak?: true;
        };
        Player: {
            seat: components["schemas"]["Seat"];
            /** @description Free text. Anybody can sit under any name. */
            name: string;
            /** @description The player's, which nobody else can claim. */
            username?: string;
            color: string;
            /** @enum {string} */
            control: "local" | "invite" | "open" | "bot";
            /** @description A bot's strength. */
            level?: number;
            /** @description The `playerId` that holds the seat or has it reserved. In a public game only its players are told whom a seat is reserved for. */
            player?: string;
            /** @description An app's own id for the player. Only its key is shown it. */
            user?: string;
            joined: boolean;
            /**
             * @description The seat is not joined, and only one player may join it.
             * @constant
             */
            reserved?: true;
            /** @description In a finished rated game: the rating before it. */
            rating?: number;
            /** @description In a finished rated game: what it added to that. */
            ratingChange?: number;
        };
        PlayerDetails: {
            playerId: string;
            username: string | null;
            banned: boolean;
            /** @description The id of the app whose user they are. */
            app?: string;
            /** @description Null for a player from before this was kept. */
            createdAt: string | null;
            /**
             * Format: date-time
             * @description When they last made a request. One to another server counts within a minute.
             */
            lastActiveAt: string;
            /** @description How many work. */
            tokens: number;
            /** @description How many they have created or joined. */
            games: number;
            ratings: {
                othello: components["schemas"]["Rating"];
                "connect-four": components["schemas"]["Rating"];
            };
        };
        PlayerEvent: {
            /** @description A stored event's cursor. */
            id?: string;
            /** @enum {string} */
            type: "challenged" | "game-started" | "game-finished" | "your-turn" | "offered";
            /** @description The game as it then was. */
            game: components["schemas"]["Game"];
        };
        PlayerEventList: {
            events: components["schemas"]["PlayerEvent"][];
            /** @description Pass it as `after` for what follows. */
            next: string;
        };
        PlayerList: {
            players: components["schemas"]["PlayerSummary"][];
            /** @description Null on the last page. */
            next: string | null;
        };
        PlayerSummary: {
            playerId: string;
            username: string | null;
            banned: boolean;
            /** @description The id of the app whose user they are. */
            app?: string;
            /** @description Null for a player from before this was kept. */
            createdAt: string | null;
            /**
             * Format: date-time
             * @description When they last made a request. One to another server counts within a minute.
             */
            lastActiveAt: string;
        };
        /** @description An error, as RFC 9457 describes. */
        Problem: {
            type: string;
            title: string;
            status: number;
            /**
             * @description Stable: branch on this.
             * @enum {string}
             */
            code: "invalid_request" | "token_required" | "token_invalid" | "forbidden" | "invite_invalid" | "banned" | "origin_not_allowed" | "not_found" | "method_not_allowed" | "not_your_turn" | "game_over" | "game_not_started" | "game_in_progress" | "stale_version" | "seat_taken" | "name_taken" | "no_offer" | "not_allowed" | "cursor_expired" | "precondition_failed" | "too_large" | "unsupported_media_type" | "range_not_satisfiable" | "illegal_move" | "invalid_rules" | "invalid_position" | "idempotency_mismatch" | "unreadable_file" | "unsupported_format" | "result_mismatch" | "rate_limited" | "internal" | "busy";
            /** @description The cause, and what to do. */
            detail: string;
            /** @description With `invalid_request`: each field at fault. */
            readonly errors?: {
                path: string;
                message: string;
            }[];
            /** @description With `illegal_move`. */
            readonly legalMoves?: string[];
        };
        Profile: {
            playerId: string;
            username: string | null;
            /**
             * @description Who may reserve a seat for the player. A rematch is always allowed.
             * @enum {string}
             */
            challenges: "anyone" | "nobody";
            ratings: {
                othello: components["schemas"]["Rating"];
                "connect-four": components["schemas"]["Rating"];
            };
            /** @description Of finished public games against somebody else, in which both sides moved. `GET /v1/games?player=` lists them. */
            record: {
                games: number;
                wins: number;
                draws: number;
                losses: number;
            };
            /** @description Up to 100 points. Your own has one for each rated game, and another player's one for each day. */
            history: {
                othello: components["schemas"]["RatingPoint"][];
                "connect-four": components["schemas"]["RatingPoint"][];
            };
        };
        Pruned: {
            /** @description Unfinished ones. */
            games: number;
            /** @description Those who have no username, and then nothing else. */
            players: number;
            /** @description Those that never began. */
            tournaments: number;
            /** @description Players' and apps' events. */
            events: number;
            /** @description Present if time ran out first. Send it as `cursor` to go on, and add up the counts. */
            next?: string;
        };
        RankedPlayer: {
            rank: number;
            playerId: string;
            username: string | null;
            rating: number;
            /** @description How uncertain the rating is. It grows with idle time. */
            deviation: number;
            /** @description Rated games, public or not. */
            games: number;
            /** @description It is too uncertain, or rests on games against bots alone. */
            provisional: boolean;
            /** @description In a pool: the username, or else the last name that an app's user played under. */
            name?: string;
            /** @description An app's own id for the player. */
            user?: string;
            /** @description In a pool. */
            wins?: number;
            /** @description In a pool. */
            draws?: number;
            /** @description In a pool. */
            losses?: number;
        };
        Rating: {
            rating: number;
            /** @description How uncertain the rating is. It grows with idle time. */
            deviation: number;
            /** @description Rated games, public or not. */
            games: number;
            /** @description It is too uncertain, or rests on games against bots alone. */
            provisional: boolean;
        };
        RatingPoint: {
            /** Format: date-time */
            at: string;
            rating: number;
        };
        RejectedGame: {
            /** @description Its place among the file's games, counted from 0. */
            index: number;
            /** @description In a text file: the line on which it begins, from 1. */
            line?: number;
            /** @enum {string} */
            code: "invalid_request" | "token_required" | "token_invalid" | "forbidden" | "invite_invalid" | "banned" | "origin_not_allowed" | "not_found" | "method_not_allowed" | "not_your_turn" | "game_over" | "game_not_started" | "game_in_progress" | "stale_version" | "seat_taken" | "name_taken" | "no_offer" | "not_allowed" | "cursor_expired" | "precondition_failed" | "too_large" | "unsupported_media_type" | "range_not_satisfiable" | "illegal_move" | "invalid_rules" | "invalid_position" | "idempotency_mismatch" | "unreadable_file" | "unsupported_format" | "result_mismatch" | "rate_limited" | "internal" | "busy";
            /** @description The cause, with the move at fault. */
            detail: string;
        };
        Result: {
            winner: components["schemas"]["Seat"] | null;
            /** @enum {string} */
            reason: "discs" | "connection" | "board-full" | "resignation" | "timeout" | "agreement" | "aborted" | "adjudication";
            /** @description With `connection`: the cells that won. */
            readonly cells?: components["schemas"]["Cell"][];
            /** @description With `discs`: the tournament score. */
            readonly score?: [
                number,
                number
            ];
        };
        Review: {
            /** @description The ply of the move that decided the game, if any did. */
            turningPoint: number | null;
            /** @description Present if a seat resigned or lost on time: how it then stood on the board. */
            earlyLoss?: {
                seat: components["schemas"]["Seat"];
                /** @enum {string} */
                reason: "resignation" | "timeout";
                /** @enum {string} */
                standing: "ahead" | "level" | "behind";
            };
            /** @description By seat. */
            readonly sides: [
                components["schemas"]["ReviewedSide"],
                components["schemas"]["ReviewedSide"]
            ];
            /** @description Every move and pass, in order. */
            moves: components["schemas"]["ReviewedMove"][];
            /** @description Who stood better, by ply from 0 (the start): above 0 seat 0, below it seat 1. */
            advantage: number[];
            /** @description How long the review took to make. */
            timeMs: number;
            /** @description The `timeMs` that was asked for then. A longer one replaces it. */
            limitMs: number;
        };
        ReviewedMove: {
            /** @description Counted from 1. */
            ply: number;
            seat: components["schemas"]["Seat"];
            move: string;
            /** @enum {string} */
            grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
            /** @description What the move was worth to its player. */
            score: number;
            /** @description The best move that was found; `move` if none was better. */
            best: string;
            bestScore: number;
            /** @description The expected play, starting with `best`. */
            line: string[];
            /** @description `bestScore` less `score`. */
            loss: number;
            /** @description What the grade rests on. `moves`: by how many a win came later, or a loss sooner. */
            cost: {
                amount: number;
                /** @enum {string} */
                unit: "discs" | "moves" | "advantage";
            };
            /** @description True only if both scores are proven. */
            exact: boolean;
            /** @description Its grade is `mistake` or `blunder`. */
            mistake: boolean;
            /** @description It is proven to have turned a win into less, or a draw into a loss. */
            changedResult: boolean;
            /**
             * @description It was the only legal move, or a forced pass.
             * @constant
             */
            forced?: true;
            /**
             * @description In Connect Four: `best` would have won at once; it left a threat to win at once unblocked; it gave the opponent such a win; or it let the opponent make two such threats.
             * @enum {string}
             */
            oversight?: "missed-win" | "missed-block" | "allowed-win" | "allowed-fork";
        };
        ReviewedSide: {
            /** @description Null if it never had a choice. */
            accuracy: number | null;
            /** @description Every move is proven to be as good as any other. */
            perfect: boolean;
            /** @description The plies of its worst moves, worst first. */
            readonly costliest: number[];
        };
        Round: {
            round: number;
            /** @description By board. In a Swiss any bye is last. */
            pairings: components["schemas"]["Pairing"][];
            /** @description Those who are not paired, and have not withdrawn. */
            absent: components["schemas"]["Absence"][];
        };
        /**
         * @example {
         *       "winner": 0
         *     }
         */
        RulingInput: {
            /** @description A seat, or null for a draw. */
            winner: components["schemas"]["SeatInput"] | null;
        };
        /**
         * @description Seat 0 moves first.
         * @enum {number}
         */
        Seat: 0 | 1;
        /**
         * @description Seat 0 moves first.
         * @enum {number}
         */
        SeatInput: 0 | 1;
        SeatRequestInput: {
            name?: string;
            /** @description A CSS colour name or `#rrggbb`, where players pick. */
            color?: string;
            /**
             * @description `local` (the default): your token. `invite`: whoever has the code. `open`: whoever comes first.
             * @enum {string}
             */
            control?: "local" | "invite" | "open" | "bot";
            /** @description A bot's strength; 5 by default. */
            level?: number;
            /** @description Reserves an `open` seat for this `playerId` or username. */
            player?: string;
            /** @description With an app's key: seats this user of the app at once. */
            user?: string | number;
        };
        Seek: {
            kind: components["schemas"]["Kind"];
            rules: components["schemas"]["OthelloRules"] | components["schemas"]["ConnectFourRules"];
            rated: boolean;
            clock: {
                initial?: number;
                increment?: number;
                perMove?: number;
            };
            /** @description How many players wait for such a game. */
            count: number;
        } & ({
            /** @constant */
            kind: "othello";
            rules: components["schemas"]["OthelloRules"];
        } | {
            /** @constant */
            kind: "connect-four";
            rules: components["schemas"]["ConnectFourRules"];
        });
        SeekList: {
            /** @description The most wanted first, and 100 at most. */
            seeks: components["schemas"]["Seek"][];
        };
        Session: {
            /** @description A secret, for the user's browser. */
            token: string;
            /** Format: date-time */
            expiresAt: string;
        };
        SignInCode: {
            /** @description A secret, good once. */
            code: string;
            /** Format: date-time */
            expiresAt: string;
        };
        Standing: {
            /** @description Those whom nothing sets apart share one. */
            rank: number;
            /** @description The entrant's number. */
            entrant: number;
            /** @description Free text, different for each entrant. */
            name: string;
            /** @description The `playerId`; null for a bot of the server's, or a person entered by name. */
            player: string | null;
            username: string | null;
            /** @description An app's own id for the player. Only its key is shown it. */
            user?: string;
            withdrawn: boolean;
            /**
             * @description With `withdrawn`: by their own choice, by the organiser's, or for forfeiting a round; or removed, so that they cannot return.
             * @enum {string}
             */
            left?: "self" | "organiser" | "forfeit" | "removed" | "disqualified";
            /** @description 1 for a win and ½ for a draw. A bye in a Swiss is worth all the games of a pairing. */
            points: number;
            games: number;
            wins: number;
            draws: number;
            losses: number;
            /** @description The losses that came without a first move, or by withdrawal. */
            forfeits: number;
            byes: number;
            tiebreaks: {
                /** @description The sum of the opponents' points. */
                buchholz: number;
                /** @description The same, each multiplied by what was scored against them. */
                sonnebornBerger: number;
                /** @description Discs, plus 6 times the opponents' points. */
                brightwell?: number;
                discs?: number;
                /** @description Games won, with those of a bye. */
                wins?: number;
                /** @description How many of those level with them are behind, by the games among them. */
                direct?: number;
                /** @description In a knockout, where it ranks before points. */
                roundsWon?: number;
            };
            /**
             * @description In a knockout: they have lost a match.
             * @constant
             */
            eliminated?: true;
        };
        Standings: {
            /** @description Best first. */
            standings: components["schemas"]["Standing"][];
            /** @description Every pairing so far, by round and board. A knockout's match is left out while a correction has its entrants in doubt. */
            crosstable: components["schemas"]["Pairing"][];
            /** @description The rounds that scored without a pairing. */
            halfPoints: components["schemas"]["Absence"][];
        };
        Stats: {
            /** @description Apps' users and banned players included. */
            players: number;
            namedPlayers: number;
            bannedPlayers: number;
            /** @description Those who have made a request within 24 hours. */
            activePlayers: number;
            /** @description Deleted players whose words are still being erased. */
            unerasedPlayers: number;
            games: number;
            waitingGames: number;
            /** @description Imported games without a result included. */
            playingGames: number;
            tournaments: number;
            openTournaments: number;
            runningTournaments: number;
            /** @description Those in which the server's bots are thinking, or waiting for a core, at this moment. The busiest comes first. */
            busyTournaments: {
                id: string;
                botsOnTurn: number;
            }[];
            databaseBytes: number;
        };
        Token: {
            id: string;
            label: string | null;
            /** @description Null for a token from before this was kept. */
            createdAt: string | null;
            /** @description It is the token of this request. */
            current: boolean;
        };
        Tournament: {
            /** @description What entrants need. Only the organiser is shown it. */
            code?: string;
            /** @description Where its rated games count. Only the organiser and the entrants are shown it. */
            pool?: string;
            id: string;
            name: string;
            kind: components["schemas"]["Kind"];
            rules: components["schemas"]["OthelloRules"] | components["schemas"]["ConnectFourRules"];
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @enum {string} */
            status: "open" | "running" | "finished" | "cancelled";
            /** @description Rises with each change. */
            version: number;
            /** @description A `playerId`. */
            organiser: string;
            /** @enum {string} */
            venue: "online" | "board";
            /** @enum {string} */
            pace: "auto" | "manual";
            /** @description Most important first. */
            readonly tiebreaks: ("buchholz" | "sonneborn-berger" | "brightwell" | "discs" | "wins" | "direct")[];
            /** @description Empty on real boards, unless the organiser has named one. */
            clock: {
                initial?: number;
                increment?: number;
                perMove?: number;
            };
            gamesPerPairing: number;
            concurrency: number;
            /** @enum {string} */
            entry: "invite" | "open";
            /** @enum {string} */
            visibility: "unlisted" | "public";
            rated: boolean;
            entrantCount: number;
            /** Format: date-time */
            createdAt: string;
            finishedAt: string | null;
            openings: string[] | {
                plies: number;
            };
            /** @description The first that has a game without a result, from 1; 0 before the start. */
            round: number;
            /** @description How many are planned. */
            rounds: number;
            roundsPaired: number;
            /** @description The next round waits for the organiser. */
            awaitsPairing: boolean;
            /** @description Says so if a Swiss will end early, or must repeat pairings. */
            notice?: string;
            gamesPlayed: number;
            /** @description In the order of their seeding or, before the start, of their joining. */
            entrants: components["schemas"]["Entrant"][];
            /** @description Best first. */
            standings: components["schemas"]["Standing"][];
            /** @description The ids of the games in play. */
            playing: string[];
            /** @description Present if the request had a token. */
            you?: {
                organiser: boolean;
                entrant: number | null;
                playing: string[];
            };
        } & ({
            /** @constant */
            kind: "othello";
            rules: components["schemas"]["OthelloRules"];
        } | {
            /** @constant */
            kind: "connect-four";
            rules: components["schemas"]["ConnectFourRules"];
        });
        /**
         * @example {
         *       "rounds": 4
         *     }
         */
        TournamentChangesInput: {
            /** @description As many as are paired ends the Swiss after those. */
            rounds: number;
        };
        /**
         * @example {
         *       "name": "Guest"
         *     }
         */
        TournamentJoinInput: {
            /** @description Needed if entry is by invitation. */
            code?: string;
            /** @description By default your username. */
            name?: string;
        };
        TournamentList: {
            tournaments: components["schemas"]["TournamentSummary"][];
            /** @description Null on the last page. */
            next: string | null;
        };
        TournamentSummary: {
            id: string;
            name: string;
            kind: components["schemas"]["Kind"];
            rules: components["schemas"]["OthelloRules"] | components["schemas"]["ConnectFourRules"];
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @enum {string} */
            status: "open" | "running" | "finished" | "cancelled";
            /** @description Rises with each change. */
            version: number;
            /** @description A `playerId`. */
            organiser: string;
            /** @enum {string} */
            venue: "online" | "board";
            /** @enum {string} */
            pace: "auto" | "manual";
            /** @description Most important first. */
            readonly tiebreaks: ("buchholz" | "sonneborn-berger" | "brightwell" | "discs" | "wins" | "direct")[];
            /** @description Empty on real boards, unless the organiser has named one. */
            clock: {
                initial?: number;
                increment?: number;
                perMove?: number;
            };
            gamesPerPairing: number;
            concurrency: number;
            /** @enum {string} */
            entry: "invite" | "open";
            /** @enum {string} */
            visibility: "unlisted" | "public";
            rated: boolean;
            entrantCount: number;
            /** Format: date-time */
            createdAt: string;
            finishedAt: string | null;
        } & ({
            /** @constant */
            kind: "othello";
            rules: components["schemas"]["OthelloRules"];
        } | {
            /** @constant */
            kind: "connect-four";
            rules: components["schemas"]["ConnectFourRules"];
        });
        UndoneImport: {
            /** @description How many games were deleted. */
            deleted: number;
            /** @description How many stay, since another import holds them or they have been played on. */
            kept: number;
        };
        Webhook: {
            url: string;
            readonly types: ("game-started" | "game-finished" | "tournament-finished" | "your-turn")[];
            /** @description How many events wait to be posted, counted up to 10,000. */
            pending: number;
            /** @description Why the last try failed; null if it succeeded. */
            lastError: string | null;
            /** @description How many events were given up after three days. */
            missed: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listGames: {
        parameters: {
            query?: {
                /** @description `mine`: games that your token created, sits in or has a seat reserved in. A reservation lapses when its game is over. `app`: all the games of the app whose key you have. `all`: every game, for the operator. */
                scope?: "public" | "mine" | "app" | "all";
                /** @description With `scope=app`: the games of this user of the app. */
                user?: string;
                /** @description Games in which this `playerId` or username sits. With `scope=all`, all that are in their own list. */
                player?: string;
                kind?: components["schemas"]["KindInput"];
                /** @description One, or several with commas between. */
                status?: ("waiting" | "playing" | "finished") | ("waiting" | "playing" | "finished")[];
                /** @description Only those of the list that have these ids: up to 100, with commas between. */
                ids?: string[];
                tag?: string;
                /** @description Words or parts of words in one player's name, in any order, whatever their case, accents or punctuation. */
                name?: string;
                /** @description The same, in the event that a file named or in the tag. */
                event?: string;
                /** @description Played in or after this year, month or day: `2024`, `2024-05` or `2024-05-17`. */
                since?: string;
                /** @description Played in or before this year, month or day. */
                until?: string;
                /** @description Whose days `since` and `until` mean, such as `America/New_York`; UTC by default. An imported game keeps its file's date. */
                timeZone?: string;
                /** @description `true`: games from files. `false`: games begun here. */
                imported?: boolean;
                /** @description `true`: games that were created as rated. `false`: the others. */
                rated?: boolean;
                /** @description Finished or imported games that reached the position after these moves, in any order and under any symmetry. */
                moves?: string;
                /** @description `true`: games with a seat that anybody may join. */
                open?: boolean;
                /** @description With `scope=mine`: games that need you to join, move or answer an offer. Those to join come last. */
                turn?: "mine";
                /** @description With `turn=mine`: seconds to hold the reply until there is such a game. */
                wait?: number;
                limit?: number;
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal_move` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGame: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGameInput"];
            };
        };
        responses: {
            /** @description The game, with your token and any invite codes. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedGame"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `invalid_position`, `illegal_move`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listInvites: {
        parameters: {
            query?: never;
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A code for each free `invite` seat. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        invites: {
                            seat: components["schemas"]["Seat"];
                            code: string;
                        }[];
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinGame: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["JoinInput"];
            };
        };
        responses: {
            /** @description The game, with your token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinedGame"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `invite_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `seat_taken`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description With `wait`: the last version that you have. */
                after?: number;
                /** @description Seconds to hold the reply until there is a version past `after`. With a token and no `after`: until the game needs you or is over. */
                wait?: number;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game, with an ETag. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `If-None-Match` holds the current ETag. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBoard: {
        parameters: {
            query?: {
                /** @description Overrides `Accept`. */
                format?: "ascii" | "json" | "svg" | "png" | "emoji";
                /** @description Looks back to the board after this many moves and passes. */
                ply?: number;
                /** @description Draws the game as the event of this version left it. That may be cached for an hour. */
                version?: number;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board: ASCII unless `Accept` or `format` asks otherwise. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                    "application/json": components["schemas"]["Board"];
                    "image/svg+xml": string;
                    "image/png": string;
                };
            };
            /** @description `If-None-Match` holds the current ETag. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMoves: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In order, with passes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        moves: components["schemas"]["MoveRecord"][];
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    move: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["MoveInput"];
            };
        };
        responses: {
            /** @description The game, once the action is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_over`, `stale_version`, `not_your_turn` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal_move`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pass: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": {
                    /** @description Act only if the position has not changed since this version. */
                    version?: number;
                    seat?: components["schemas"]["SeatInput"];
                };
            };
        };
        responses: {
            /** @description The game, once the action is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_over`, `stale_version`, `not_your_turn` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal_move`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resign: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": {
                    seat?: components["schemas"]["SeatInput"];
                };
            };
        };
        responses: {
            /** @description The game, once the action is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    draw: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "action": "offer"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    action: "offer" | "accept" | "decline";
                    seat?: components["schemas"]["SeatInput"];
                    /** @description Act only if the position has not changed since this version, and answer no later offer. */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description The game, once the action is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_over`, `stale_version`, `no_offer`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeback: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "action": "offer"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    action: "offer" | "accept" | "decline";
                    seat?: components["schemas"]["SeatInput"];
                    /** @description Act only if the position has not changed since this version, and answer no later offer. */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description The game, once the action is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_over`, `stale_version`, `no_offer`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    abort: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The aborted game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress`, `game_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rematch: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until it is your turn, an offer awaits you, or the game is over. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The new game, which was asked for before. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description The new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description The last version that you have; `now` skips all that is stored. */
                after?: number | "now";
                /** @description For a list: seconds to hold the reply until there is an event. */
                wait?: number;
                /** @description For a list: the most events. By default it has all. */
                limit?: number;
                /** @description For a stream: the seconds between the comments that show it to be alive. */
                heartbeat?: number;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The events after `after`, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        events: components["schemas"]["GameEvent"][];
                        /** @description Pass it as `after` for what follows. */
                        next: number;
                    };
                    "text/event-stream": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `cursor_expired` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    review: {
        parameters: {
            query?: {
                /** @description A ceiling: the best answer so far comes back by then. */
                timeMs?: number;
                /** @description `true`: gives the stored review, or 204, and never searches. */
                stored?: boolean;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The review. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description With `stored`: the game has no review yet. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed`, `game_in_progress` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGame: {
        parameters: {
            query?: {
                /** @description Only `json` holds every game, and all of it. */
                format?: "json" | "pgn" | "ggf" | "sgf" | "transcript";
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game as a file. It holds no secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                    "text/plain": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_format` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGames: {
        parameters: {
            query?: {
                /** @description Only `json` holds every game, and all of it. */
                format?: "json" | "pgn" | "ggf" | "sgf" | "transcript";
                kind?: components["schemas"]["KindInput"];
                tag?: string;
                /** @description Words or parts of words in one player's name, in any order, whatever their case, accents or punctuation. */
                name?: string;
                /** @description The same, in the event that a file named or in the tag. */
                event?: string;
                /** @description Played in or after this year, month or day: `2024`, `2024-05` or `2024-05-17`. */
                since?: string;
                /** @description Played in or before this year, month or day. */
                until?: string;
                /** @description Whose days `since` and `until` mean, such as `America/New_York`; UTC by default. An imported game keeps its file's date. */
                timeZone?: string;
                /** @description `true`: games from files. `false`: games begun here. */
                imported?: boolean;
                /** @description `true`: games that were created as rated. `false`: the others. */
                rated?: boolean;
                /** @description Finished or imported games that reached the position after these moves, in any order and under any symmetry. */
                moves?: string;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games as one file. It holds no secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                    "text/plain": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal_move` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is deleted. That cannot be undone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setUsername: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "username": "north"
                 *     }
                 */
                "application/json": {
                    username?: string;
                    /**
                     * @description Who may reserve a seat for the player. A rematch is always allowed.
                     * @enum {string}
                     */
                    challenges?: "anyone" | "nobody";
                };
            };
        };
        responses: {
            /** @description You. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `name_taken`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "label": "Laptop"
                 *     }
                 */
                "application/json": {
                    /** @description Says which device or program has the token. */
                    label?: string;
                };
            };
        };
        responses: {
            /** @description A new player. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTokens: {
        parameters: {
            query?: never;
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tokens: components["schemas"]["Token"][];
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "label": "Laptop"
                 *     }
                 */
                "application/json": {
                    /** @description Says which device or program has the token. */
                    label?: string;
                };
            };
        };
        responses: {
            /** @description The token. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedToken"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The token's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is revoked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createSignInCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The code. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInCode"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "0123456789abcdef0123456789abcdef"
                 *     }
                 */
                "application/json": {
                    code: string;
                    /** @description Says which device or program has the token. */
                    label?: string;
                };
            };
        };
        responses: {
            /** @description A new token of the code's player. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedToken"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invite_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exchangeCookie: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Those of the cookie's tokens that still work, the last used first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tokens: components["schemas"]["HeldToken"][];
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    watchGames: {
        parameters: {
            query: {
                /** @description Up to 100 ids, with commas between. */
                games: string;
                /** @description For a stream: the seconds between the comments that show it to be alive. */
                heartbeat?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKinds: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every game that this server plays. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        kinds: components["schemas"]["KindDescription"][];
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    analyse: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnalysisRequestInput"];
            };
        };
        responses: {
            /** @description The best that was found in the time. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed`, `game_over`, `game_in_progress` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal_move`, `invalid_rules`, `invalid_position` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    analyseGame: {
        parameters: {
            query?: {
                /** @description A ceiling: the best answer so far comes back by then. By default 1000, or with `nodes` 30000. */
                timeMs?: number;
                /** @description A limit on work, under which the same request gives the same answer. */
                nodes?: number;
                /** @description Scores every legal move. */
                all?: boolean;
                /** @description Looks back to the board after this many moves and passes. */
                ply?: number;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The best that was found in the time. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed`, `game_over`, `game_in_progress` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    explore: {
        parameters: {
            query: {
                kind: components["schemas"]["KindInput"];
                /** @description The moves from the usual start. Leave it out for the start itself. */
                moves?: string;
                /** @description `mine`: games that your token created, imported or sits in. */
                scope?: "public" | "mine";
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games that reached it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Exploration"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal_move` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rebuildSearchIndex: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The rebuild has begun. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listImports: {
        parameters: {
            query?: never;
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those under way, in games, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        imports: components["schemas"]["ImportProgress"][];
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importFile: {
        parameters: {
            query?: {
                /** @description Needed only if the file is not recognised. */
                format?: "json" | "pgn" | "ggf" | "sgf" | "transcript" | "wthor" | "othello-quest" | "connectx" | "csv" | "labelled" | "obf";
                /** @description What the file calls Connect Four's leftmost column, if not 1. */
                firstColumn?: 0 | 1;
                /** @description Is shown in your list of imports, and nowhere else. */
                fileName?: string;
                /** @description Is given to each game that is stored. */
                tag?: string;
                /** @description `public` shows each game that is stored in the public list and the explorer. */
                visibility?: "unlisted" | "public";
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description The games that arrived, and why any did not. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportReport"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unreadable_file`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listOwnImports: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportList"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    undoImport: {
        parameters: {
            query?: {
                /** @description `true`: says what became of its games. */
                counts?: boolean;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description From the import's reply. */
                importId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With `counts`: it is undone. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UndoneImport"];
                };
            };
            /** @description It is undone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description A `playerId` or a username. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What anybody may see of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeaderboard: {
        parameters: {
            query: {
                kind: components["schemas"]["KindInput"];
                /** @description Lists everybody who has a rated game in this pool, provisional or not. */
                pool?: string;
                /** @description `csv` has all pages in one file. */
                format?: "json" | "csv";
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page, best first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leaderboard"];
                    "text/csv": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSeeks: {
        parameters: {
            query?: {
                /** @description Counts those who wait in this pool, and not those without one. */
                pool?: string;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games that are sought now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeekList"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    seek: {
        parameters: {
            query?: {
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description Seconds to hold the reply until there is an opponent. */
                wait?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSeekInput"];
            };
        };
        responses: {
            /** @description The game, with both players seated. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description Nobody has come. Ask again to go on waiting. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                /** @description `mine`: those that you organise or have entered. `all`: every one, for the operator. */
                scope?: "public" | "mine" | "all";
                /** @description One, or several with commas between. */
                status?: ("open" | "running" | "finished" | "cancelled") | ("open" | "running" | "finished" | "cancelled")[];
                /** @description Only those of the list that have these ids: up to 100, with commas between. */
                ids?: string[];
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentList"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTournamentInput"];
            };
        };
        responses: {
            /** @description The tournament, with your token and any code for entrants. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinedTournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TournamentJoinInput"];
            };
        };
        responses: {
            /** @description The tournament, with your token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinedTournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invite_invalid`, `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addBot: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewEntrantInput"];
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed`, `name_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeEntrant: {
        parameters: {
            query?: {
                /** @description With false, they keep the rank of their points. */
                disqualify?: boolean;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
                /** @description The entrant's number. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeEntrant: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
                /** @description The entrant's number. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["EntrantChangesInput"];
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed`, `name_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTournament: {
        parameters: {
            query?: {
                /** @description With `wait`: the last version that you have. */
                after?: number;
                /** @description Seconds to hold the reply until there is a version past `after`, or without that until the tournament has ended. */
                wait?: number;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament, with its standings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_in_progress` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TournamentChangesInput"];
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pairRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewRoundInput"];
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRound: {
        parameters: {
            query?: {
                format?: "json" | "csv" | "text";
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
                /** @description From 1. */
                round: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The pairings, with the results so far. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                    "text/csv": string;
                    "text/plain": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeBackRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
                /** @description From 1. */
                round: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    swapEntrants: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
                /** @description From 1. */
                round: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "entrants": [
                 *         1,
                 *         2
                 *       ]
                 *     }
                 */
                "application/json": {
                    entrants: [
                        number,
                        number
                    ];
                };
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    enterResult: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
                /** @description From 1. */
                round: string;
                /** @description From 1. */
                board: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BoardResultInput"];
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch`, `illegal_move`, `result_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    clearResult: {
        parameters: {
            query?: {
                /** @description Which of the pairing's games, from 1. Needed if it has several. */
                game?: number;
            };
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
                /** @description From 1. */
                round: string;
                /** @description From 1. */
                board: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ruleOnGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
                /** @description The game's id. */
                game: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulingInput"];
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_in_progress`, `game_over`, `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_rules`, `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    followTournament: {
        parameters: {
            query?: {
                /** @description A version that need not be sent again. */
                after?: number;
                /** @description For a stream: the seconds between the comments that show it to be alive. */
                heartbeat?: number;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStandings: {
        parameters: {
            query?: {
                format?: "json" | "csv" | "text";
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The standings, best first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standings"];
                    "text/csv": string;
                    "text/plain": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentGames: {
        parameters: {
            query?: {
                round?: number;
                /** @description One, or several with commas between. */
                status?: ("playing" | "finished") | ("playing" | "finished")[];
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those that have begun. One that has been removed is left out. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        games: components["schemas"]["Game"][];
                        /** @description Null on the last page. */
                        next: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportTournament: {
        parameters: {
            query?: {
                /** @description Only `json` holds every game, and all of it. */
                format?: "json" | "pgn" | "ggf" | "sgf" | "transcript";
            };
            header?: never;
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One file, by round. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                    "text/plain": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_format` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyEvents: {
        parameters: {
            query?: {
                /** @description The `next` of an earlier reply or the `id` of an event; `now` skips all that is stored. */
                after?: string;
                /** @description Seconds to hold the reply until there is an event. */
                wait?: number;
                /** @description For a list: the most events. */
                limit?: number;
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description For a stream: the seconds between the comments that show it to be alive. */
                heartbeat?: number;
            };
            header?: {
                /** @description With an app's key: acts as this user of the app. It is percent-encoded. */
                "Flipdrop-User"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The events after `after`, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerEventList"];
                    "text/event-stream": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `cursor_expired` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAppEvents: {
        parameters: {
            query?: {
                /** @description The `next` of an earlier reply or the `id` of an event; `now` skips all that is stored. */
                after?: string;
                /** @description Seconds to hold the reply until there is an event. */
                wait?: number;
                /** @description For a list: the most events. */
                limit?: number;
                /** @description Adds a field of that name to each game: the moves that stand, or its board as text. */
                include?: "moves" | "ascii" | "emoji";
                /** @description For a stream: the seconds between the comments that show it to be alive. */
                heartbeat?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The events after `after`, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppEventList"];
                    "text/event-stream": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `cursor_expired` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayerDetails: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A `playerId` or a username. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerDetails"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deletePlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description A `playerId` or a username. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is deleted. That cannot be undone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOwnApp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your app. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["App"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSessionInput"];
            };
        };
        responses: {
            /** @description The session token. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listApps: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        apps: components["schemas"]["App"][];
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createApp: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAppInput"];
            };
        };
        responses: {
            /** @description The app, with its key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppWithKey"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The app's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The app. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["App"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeApp: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The app's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateApp: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The app's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AppChangesInput"];
            };
        };
        responses: {
            /** @description The app. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["App"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceAppKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The app's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The app, with its new key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppWithKey"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The totals. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stats"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayers: {
        parameters: {
            query?: {
                /** @description A part of the username, in any case. The list is then in order of usernames. */
                name?: string;
                /** @description `true`: banned players, latest ban first. `false`: the others. */
                banned?: boolean;
                limit?: number;
                /** @description The `next` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerList"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resetPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description A `playerId` or a username. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "ratings": true
                 *     }
                 */
                "application/json": {
                    /** @description Takes their username away. Nobody can have it for a year. */
                    username?: boolean;
                    /** @description Deletes their ratings and the history of those, in every pool. */
                    ratings?: boolean;
                };
            };
        };
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerDetails"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulingInput"];
            };
        };
        responses: {
            /** @description The game, ended by `adjudication`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_started`, `game_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ban: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description A `playerId` or a username. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BanState"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unban: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description A `playerId` or a username. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BanState"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addPlayerToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description A `playerId` or a username. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "label": "Laptop"
                 *     }
                 */
                "application/json": {
                    /** @description Says which device or program has the token. */
                    label?: string;
                };
            };
        };
        responses: {
            /** @description The token. The player's others still work. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedToken"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The database takes writes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        status: "ok";
                        /** @description Background work that cannot get past a row of the feed. The log has the cause. */
                        stuck?: {
                            consumer: string;
                            /** @description Of the row that it fails on. */
                            position: number;
                        }[];
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In Prometheus's text format. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `banned`, `token_invalid`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    prune: {
        parameters: {
            query?: never;
            header?: {
                /** @description With a token, makes a retry safe: the action happens once. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "idleDays": 90,
                 *       "dryRun": true
                 *     }
                 */
                "application/json": {
                    /** @description Only what nobody has touched for this many days goes. */
                    idleDays: number;
                    /**
                     * @description Counts what would go, and deletes nothing.
                     * @default false
                     */
                    dryRun?: boolean;
                    /** @description The `next` of the reply before. */
                    cursor?: string;
                };
            };
        };
        responses: {
            /** @description How many went, or would go. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pruned"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_required` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `token_invalid`, `banned`, `forbidden`, `origin_not_allowed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `busy` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
