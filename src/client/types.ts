import type { components, operations } from "./schema.ts";

type Schemas = components["schemas"];

export type Analysis = Schemas["Analysis"];
export type AnalysisRequest = Schemas["AnalysisRequestInput"];
export type Board = Schemas["Board"];
export type Cell = Schemas["Cell"];
export type Clock = Schemas["Clock"];
export type CreatedGame = Schemas["CreatedGame"];
export type Credentials = Schemas["Credentials"];
export type Exploration = Schemas["Exploration"];
export type ExplorerExample = Schemas["ExplorerExample"];
export type ExplorerMove = Schemas["ExplorerMove"];
export type Game = Schemas["Game"];
export type GameEvent = Schemas["GameEvent"];
export type GameList = Schemas["GameList"];
export type HeldToken = Schemas["HeldToken"];
export type Import = Schemas["Import"];
export type ImportList = Schemas["ImportList"];
export type ImportedGame = Schemas["ImportedGame"];
export type ImportProgress = Schemas["ImportProgress"];
export type UndoneImport = Schemas["UndoneImport"];
export type ImportReport = Schemas["ImportReport"];
export type Join = Schemas["JoinInput"];
export type JoinedGame = Schemas["JoinedGame"];
export type Kind = Schemas["Kind"];
export type KindDescription = Schemas["KindDescription"];
export type LastMove = Schemas["LastMove"];
export type Move = Schemas["MoveInput"];
export type MoveRecord = Schemas["MoveRecord"];
export type NewGame = Schemas["NewGameInput"];
export type Offer = Schemas["Offer"];
export type Player = Schemas["Player"];
export type Problem = Schemas["Problem"];
export type Result = Schemas["Result"];
export type Review = Schemas["Review"];
export type ReviewedMove = Schemas["ReviewedMove"];
export type ReviewedSide = Schemas["ReviewedSide"];
export type RejectedGame = Schemas["RejectedGame"];
export type Seat = Schemas["Seat"];

export type App = Schemas["App"];
export type AppChanges = Schemas["AppChangesInput"];
export type AppEvent = Schemas["AppEvent"];
export type AppEventList = Schemas["AppEventList"];
export type AppWithKey = Schemas["AppWithKey"];
export type NewApp = Schemas["NewAppInput"];
export type NewSession = Schemas["NewSessionInput"];
export type Session = Schemas["Session"];

export type NewSeek = Schemas["NewSeekInput"];
export type Seek = Schemas["Seek"];

export type BanState = Schemas["BanState"];
export type PlayerDetails = Schemas["PlayerDetails"];
export type PlayerList = Schemas["PlayerList"];
export type PlayerSummary = Schemas["PlayerSummary"];
export type Pruned = Omit<Schemas["Pruned"], "next">;
export type Stats = Schemas["Stats"];

export type IssuedToken = Schemas["IssuedToken"];
export type Leaderboard = Schemas["Leaderboard"];
export type Me = Schemas["Me"];
export type PlayerEvent = Schemas["PlayerEvent"];
export type PlayerEventList = Schemas["PlayerEventList"];
export type Profile = Schemas["Profile"];
export type Rating = Schemas["Rating"];
export type RatingPoint = Schemas["RatingPoint"];
export type SignInCode = Schemas["SignInCode"];
export type Token = Schemas["Token"];

export type Entrant = Schemas["Entrant"];
export type JoinedTournament = Schemas["JoinedTournament"];
export type Pairing = Schemas["Pairing"];
export type PairingResult = Schemas["PairingResult"];
export type Round = Schemas["Round"];
export type Standing = Schemas["Standing"];
export type Standings = Schemas["Standings"];
export type Tournament = Schemas["Tournament"];
export type TournamentList = Schemas["TournamentList"];
export type TournamentSummary = Schemas["TournamentSummary"];
export type NewTournament = Schemas["NewTournamentInput"];
export type NewEntrant = Schemas["NewEntrantInput"];
export type EntrantChanges = Schemas["EntrantChangesInput"];
export type NewRound = Schemas["NewRoundInput"];
export type BoardResult = Schemas["BoardResultInput"];
export type TournamentJoin = Schemas["TournamentJoinInput"];

export type Grade = ReviewedMove["grade"];
export type Status = Game["status"];

/** The rules of one kind of game, with every default filled in. */
export type RulesOf<OneKind extends Kind> = Extract<Game, { kind: OneKind }>["rules"];

/** What `watch` gives: a game's latest event, or word that there is no such game. */
export type WatchedGame = GameEvent | { readonly type: "missing"; readonly id: string };

/** The query parameters of an operation. */
export type Query<Id extends keyof operations> = NonNullable<operations[Id]["parameters"]["query"]>;

export type ExportFormat = NonNullable<Query<"exportGame">["format"]>;
export type ImportFormat = NonNullable<Query<"importFile">["format"]>;

export type OfferAction =
  operations["draw"]["requestBody"]["content"]["application/json"]["action"];
