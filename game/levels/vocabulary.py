"""The one table of other words for the keys and values of a level, and the look-up in it."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import product

GAP_MARK = "."

# English; German; French; Italian; Dutch. Capitals, accents, dashes and spaces make no difference.
# A word may stand in two rows, as long as the two are never on offer in one place.
OTHER_WORDS = {
    # The file.
    "format": "version; formato, versione; formaat, versie",
    "doodle": "doodle jump, doodles, ramp, ramps; Rampe, Rampen; rampes; rampa; helling, hellingen",
    "quack": "quak, pond, ponds; Teich, Teiche; mare, mares, étang; stagno, stagni; vijver, vijvers, kwak",
    # The keys of a level.
    "title": "name; Titel; titre, nom; titolo, nome; naam",
    "theme": "background, scenery; Thema, Hintergrund; décor; tema, sfondo; achtergrond",
    "shuffle": "shuffled, mix, random; mischen, gemischt; mélanger, mélange; mescola, mescolare; schudden, husselen",
    "strips": "strip, stripes, rows, lines, pads, platforms; Streifen, Reihen, Zeilen; bandes, lignes, rangées;"
    " strisce, righe; stroken, rijen",
    "dice": "die, dices, number of dice, dice count; Würfel; dés; dadi; dobbelstenen",
    "symbol_die": "symbol dice, symbols, special die; Symbolwürfel, Symbole, Zeichen; symboles, dé à symboles;"
    " simboli, dado dei simboli; symbooldobbelsteen, symbolen, tekens",
    "tiles": "tile, bag, power tiles, power-ups, items; Plättchen, Beutel; jetons, tuiles, sac; tessere, sacchetto;"
    " fiches, tegels, zak",
    "lilies": "lily, lillies, lilys, lilly, water lilies, lily pads, flowers, colours, colors, colour, color;"
    " Seerosen, Farben; nénuphars, couleurs; ninfee, colori; lelies, waterlelies, kleuren",
    "die": "dice, faces, colour die, color die; Würfel, Farbwürfel; dé; dado; dobbelsteen",
    "spots": "spot, positions, position, places; Plätze, Positionen; emplacements; posti, posizioni; plekken, posities",
    "about": "description, story; Beschreibung; à propos; descrizione; beschrijving",
    "author": "made by; Autor, Autorin; auteur, autrice; autore; maker",
    "variant": "Variante; variante",
    "frogs": "frog; Frösche; grenouilles; rane; kikkers",
    "pushing": "push, pushes; schubsen; pousser; spingere; duwen",
    "hidden_backs": "hidden back, face down; verdeckt; faces cachées; coperte; verborgen",
    "puzzle": "Rätsel; énigme; rompicapo; puzzel",
    # The keys of a puzzle, and where it starts.
    "from": "start; von; départ; partenza; vanaf",
    "holds": "hold, holding, hand; main; mano",
    "ground": "Boden; sol; terra; grond",
    # A trail, and its stops.
    "trail": "trails, path, journey; Pfad, Weg, Reise; parcours, sentier; sentiero, percorso; route, tocht",
    "stops": "stop, levels, steps, stages; Stationen; étapes; tappe; haltes",
    "picture": "image, photo, cover, icon; Bild, Foto; immagine; plaatje, afbeelding",
    "surprise": "surprise me, surprises; Überraschung; sorpresa; verrassing",
    "level": "name, board, puzzle, ramp, pond; niveau; livello",
    "game": "Spiel; jeu; gioco; spel",
    "against": "rivals, rival, opponents, opponent, versus, vs; gegen, Gegner; contre; contro; tegen",
    "map": "page, theme, background; Karte, Seite; carte; mappa, pagina; kaart",
    "at": "spot, position, place; Platz; emplacement; posizione; plek, positie",
    "guided": "guide, help, hints; geführt; guidé; guidato; begeleid",
    "easy": "beginner; leicht, einfach; facile; makkelijk",
    "medium": "normal, middle; mittel; moyen; medio; gemiddeld",
    "hard": "difficult, strong; schwer; difficile; moeilijk",
    # Variants, as the window calls them.
    "plain": "dice only",
    "power": "power tiles",
    "expert": "expert tiles",
    # The keys of a tile.
    "kind": "type, sort; Art, Typ, Sorte; genre; tipo; soort",
    "count": "number, amount, quantity, how many; Anzahl; nombre, quantité; numero, quantità; aantal",
    "arrows": "arrow, directions, direction; Pfeile, Pfeil; flèches, flèche; frecce, freccia; pijlen, pijl",
    "rewards": "reward, prizes, prize; Belohnungen, Belohnung; récompenses, récompense; premi, premio;"
    " beloningen, beloning",
    # What names an item, in a list of levels, tiles or lilies.
    "name": "id; nom; nome; naam",
    "colour": "color; Farbe; couleur; colore; kleur",
    # Kinds of tile.
    "spring": "springs; Feder, Federn, Sprungfeder, Sprungfedern; ressort, ressorts; molla, molle;"
    " veer, veren, springveer, springveren",
    "trampoline": "trampolines; Trampolin; trampolino, trampolini",
    "shoes": "shoe, spring shoes, boots; Schuhe, Sprungschuhe; chaussures, chaussures à ressort;"
    " scarpe, scarpe a molla; schoenen, springschoenen",
    "propeller": "propellers, propellor, propeller hat; hélice, hélices; elica, eliche",
    "rocket": "rockets; Rakete, Raketen; fusée, fusées; razzo, razzi; raket, raketten",
    "shield": "shields; Schild, Schilde, Schutzschild; bouclier, boucliers; scudo, scudi; schilden",
    "ufo": "ufos, flying saucer, flying saucers, saucer; fliegende Untertasse; ovni, soucoupe, soucoupe volante;"
    " disco volante; vliegende schotel",
    "monster": "monsters; monstre, monstres; mostro, mostri",
    "black_hole": "black holes, hole; schwarzes Loch; trou noir; buco nero; zwart gat",
    # Arrows. Those that slant are put together from these.
    "left": "to the left, west, ←, ⬅, <; links, nach links; gauche, à gauche; sinistra, a sinistra; naar links",
    "right": "to the right, east, →, ➡, >; rechts, nach rechts; droite, à droite; destra, a destra; naar rechts",
    "up": "top, north, upper, upwards, straight up, ↑, ⬆, ^; oben, hoch, nach oben; haut, en haut; su, alto, in alto;"
    " boven, omhoog, naar boven",
    "up-left": "↖, NW",
    "up-right": "↗, NE",
    # The faces of the symbol die, and rewards.
    "shift": "slide; schieben, verschieben; décaler; sposta, spostare; schuiven, verschuiven, schuif",
    "remove": "take away; wegnehmen, entfernen; retirer, enlever; togli, togliere, rimuovi; weghalen, verwijderen",
    "again": "roll again, reroll; noch mal, noch einmal; relancer, encore; ancora, di nuovo; nog eens, opnieuw",
    # Colours.
    "yellow": "gelb, gelbe; jaune, jaunes; giallo, gialla, gialli, gialle; geel, gele",
    "red": "rot, rote; rouge, rouges; rosso, rossa, rossi, rosse; rood, rode",
    "purple": "violet, lilac; lila, violett, violette; violets, mauve, pourpre; viola, lilla; paars, paarse",
    "orange": "oranges; arancione, arancioni, arancio; oranje",
    "green": "grün, grüne; vert, verte, verts, vertes; verde, verdi; groen, groene",
    "pink": "rosa; rose, roses; roze",
    "white": "weiß, weiße; blanc, blanche, blancs; bianco, bianca, bianchi, bianche; wit, witte",
    "brown": "braun, braune; marron, brun; marrone, marroni; bruin, bruine",
    "blue": "water; blau, blaue, Wasser; bleu, bleue, eau; blu, azzurro, acqua; blauw, blauwe",
    # Themes.
    "playroom": "Spielzimmer, Kinderzimmer; salle de jeux; cameretta; speelkamer",
    "garden": "Garten; jardin; giardino; tuin",
    "space": "outer space; Weltraum, Weltall; espace; spazio; ruimte",
    "dusk": "evening, sunset; Abend, Dämmerung; soir, crépuscule; sera, tramonto; avond, schemering",
    "morning": "Morgen; matin; mattino, mattina; ochtend",
    "night": "Nacht; nuit; notte",
    # Yes, no and nothing.
    "true": "yes, y, on, 1, always; ja, wahr, an; oui, vrai; sì, vero; waar, aan",
    "false": "no, n, off, 0, never; nein, falsch, aus; non, faux; falso; nee, onwaar, uit",
    "none": "no, nothing, empty, off, false, 0; keine, nein; aucun, aucune, non; nessuno, nessuna; geen, nee",
    "usual": "default, standard, normal, all, yes, true; alle, ja; tous, oui; tutte, sì; standaard",
    GAP_MARK: "x, \xd7, -, _, *, ~, /, ·, •, ∙, □, ☐, ⬜, ❌, gap, empty, blank, none, null, nothing, hole, space;"
    " Lücke, leer; vide, trou; vuoto, buco; gat, leeg",
    # Numbers.
    "0": "zero, none; null, keine; aucun; nessuno; nul, geen",
    "1": "one, +1, s1; eins, ein, eine; un, une; uno, una; één",
    "2": "two, +2, s2; zwei; deux; due; twee",
    "3": "three; drei; trois; tre; drie",
    "4": "four; vier; quatre; quattro",
    "5": "five; fünf; cinq; cinque; vijf",
    "6": "six; sechs; sei; zes",
    "7": "seven; sieben; sept; sette; zeven",
    "8": "eight; acht; huit; otto",
    "9": "nine; neun; neuf; nove; negen",
    "10": "ten; zehn; dix; dieci; tien",
    # What stands between the words of a list.
    "and": "or, &, +, -, *; und, oder; et, ou; e, o; en, of",
}

NUMBERS = tuple(word for word in OTHER_WORDS if word.isdigit())

_JOINERS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_ACCENTS = re.compile(r"[\u0300-\u036f\ufe0f]")
_UMLAUTS_WRITTEN_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LONGEST_WORD = 80
_REMEMBERED_WORDS = 4096


@lru_cache(_REMEMBERED_WORDS)
def spelling(word: str) -> str:
    """What is left of a keyword without its capitals, dashes and spaces: `Up-Left` and `up left` are one arrow."""
    return _JOINERS.sub("", unicodedata.normalize("NFKC", word)).lower()


def among(word: str, choices: Collection[str]) -> str | None:
    """The choice that the word is, however it is spelled. Other words for it do not count."""
    if word in choices:
        return word
    letters = spelling(word)
    return next((choice for choice in choices if spelling(choice) == letters), None)


def meaning(word: str, choices: Collection[str]) -> str | None:
    """The choice that the word is, or is another word for."""
    if word in choices:
        return word
    if len(word) > _LONGEST_WORD:
        return among(word, choices)
    return _meanings(tuple(choices)).get(_folded(word))


def phrase_length(words: Sequence[str], choices: Collection[str]) -> int:
    """How many of the first words together mean one of the choices, as `roll again` does. At least 1."""
    meanings = _meanings(tuple(choices))
    beginnings = _beginnings(tuple(choices))
    length = 1
    for count in range(1, len(words)):
        if _folded(" ".join(words[:count])) not in beginnings:
            break
        if _folded(" ".join(words[: count + 1])) in meanings:
            length = count + 1
    return length


def words_for(choice: str) -> list[str]:
    """The choice itself, and its other words."""
    words = [choice, *filter(None, re.split(r"[,;] ", OTHER_WORDS.get(choice, "")))]
    if choice in ("up-left", "up-right"):
        for up, side in product(words_for("up"), words_for(choice.removeprefix("up-"))):
            words += [f"{up} {side}", f"{side} {up}"]
    return words


@cache
def _meanings(choices: tuple[str, ...]) -> dict[str, str]:
    meanings = {}
    for choice in choices:
        for word in words_for(choice):
            meanings[_folded(word)] = choice
            meanings[_folded(word.translate(_UMLAUTS_WRITTEN_OUT))] = choice
    return meanings | {_folded(choice): choice for choice in choices}


@cache
def _beginnings(choices: tuple[str, ...]) -> set[str]:
    return {word[:length] for word in _meanings(choices) for length in range(1, len(word))}


@lru_cache(_REMEMBERED_WORDS)
def _folded(word: str) -> str:
    """Without accents too. A word of nothing but dashes is one dash."""
    if word.isascii() and word.isalnum():
        return word.lower()
    letters = spelling(word)
    if not letters and word.strip():
        return "-"
    return _ACCENTS.sub("", unicodedata.normalize("NFD", letters)).casefold()
