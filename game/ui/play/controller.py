"""The play controller that both games share: turns, computer players, undo, hints and saving.

A move takes one road: `commit` applies it, has it saved, and only then lets its clips play.
"""

from collections.abc import Callable
from concurrent.futures import Future

from game import rules
from game.bots import Bots
from game.bots.coach import Advice, advise
from game.match import HUMAN, Match
from game.rules import Move
from game.rules.events import Events
from game.rules.moves import STOP
from game.slices import Sliced, Thinking
from game.storage.preferences import Preferences
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.timeline import Clip, Until
from game.ui.kit.viewport import Viewport
from game.ui.play.clip_player import ClipPlayer
from game.ui.play.guide import Guide
from game.ui.play.owl import Owl
from game.ui.play.view import NO_OFFER, Offer, View

TIME_TO_UNDO = 2.0
"""How long a computer waits while a person can still undo, since its first roll would bar the undo."""
HANDS_OFF = 0.9
"""How long nobody must have clicked before one person's turn passes to another, who would else lose their roll."""

Save = Callable[[], Future[None]]
"""Starts saving the match as it stands."""


class Controller:
    def __init__(
        self,
        match: Match,
        view: View,
        feedback: Feedback,
        preferences: Preferences,
        bots: Bots,
        save: Save | None = None,
    ) -> None:
        self.match = match
        self.view = view
        view.live = True
        self.feedback = feedback
        self.clips = ClipPlayer(view, preferences)
        self._preferences = preferences
        self._bots = bots
        self._save = save
        self._thinking: Sliced[Move] | None = None
        self._owl = Owl(view, feedback, bots)
        self.guided = False
        """Whether the hand points at a good move, unasked."""
        self._guide: Guide | None = None
        self._last_asked: int | None = None
        """The seat of the last person who had a choice."""
        self._since_click = 0.0
        self._since_move = 0.0
        self._since_clips = 0.0
        self._hurried = False

    @property
    def over(self) -> bool:
        return self.match.state.over and not self.clips.busy

    @property
    def busy(self) -> bool:
        """True whenever no person can act."""
        return not (self.view.offer.moves or self.view.waits_for_a_person)

    @property
    def insists(self) -> bool:
        """Whether the hand points without being waited for."""
        view = self.view
        return self.pointed_move is not None or view.shows_the_way or (self.guided and view.waits_for_a_person)

    @property
    def pointed_move(self) -> Move | None:
        """The move that the hand points at without being waited for."""
        if self.view.advice:
            return self.view.advice.move
        return self._guide.move if self._guide else None

    def begin(self, by_lot: bool) -> None:
        self.clips.add(self._saved())
        self.clips.add(self.view.opening(by_lot))

    def commit(self, move: Move) -> None:
        """Makes a move, and the rolls and draws that follow from it."""
        if self.view.offer.moves:
            self._since_click = 0
        events: Events = self.match.play(move)
        while self.match.state.chance:
            events += self.match.play(self.match.chance_move())
        self._forget()
        self.clips.add(self._saved())
        self.clips.show(events)

    def update(self, seconds: float) -> None:
        self.clips.update(seconds)
        self._since_click += seconds
        self._since_move += seconds
        state = self.match.state
        if self.clips.busy or state.over:
            return
        self._since_clips += seconds
        if state.chance:
            self.commit(self.match.chance_move())
        elif not self.match.asks_a_person(state):
            move = self._computer_move()
            if move and self._has_waited_enough():
                self.commit(move)
        elif self.view.offer is NO_OFFER:
            self._open_turn()
        else:
            self._owl.update(seconds)
            if self.guided:
                self._guide = self._guide or Guide(self.view, self._good_move())
                self._guide.update(seconds)

    def _good_move(self) -> Thinking[Advice | None]:
        return advise(self._bots, self.match.state)

    def hurry(self) -> None:
        self.clips.hurry()
        self._hurried = True
        self._since_click = 0

    def hint(self) -> None:
        if self.view.waits_for_a_person:
            self.view.show_the_way()
        else:
            self._owl.ask(self.match.state)

    @property
    def undo_point(self) -> int | None:
        return self.match.undo_point(self._preferences.settings.undo_any_depth)

    def undo(self, viewport: Viewport) -> None:
        if (length := self.undo_point) is not None:
            self.match.rewind(length)
            self._jumped(viewport)

    def redo(self, viewport: Viewport) -> None:
        self.match.redo()
        self._jumped(viewport)

    def _jumped(self, viewport: Viewport) -> None:
        self._forget()
        self._last_asked = None
        self._saved()
        self.clips.cut(viewport)
        self.feedback.speaker.play("undo")

    def _forget(self) -> None:
        """Drops whatever was about the position that has just passed."""
        self._thinking = None
        self._owl.forget()
        self._guide = None
        self._since_move = 0
        self._since_clips = 0
        self._hurried = False
        self.feedback.voice.forget_waiting()
        self.feedback.notices.clear()

    def _saved(self) -> Clip:
        """Starts saving at once. The clip lasts until the move is on disk, or saving has failed."""
        if self._save is None:
            return iter(())
        return iter([Until(self._save().done)])

    def _open_turn(self) -> None:
        seat = self.match.state.turn
        same_person = self._last_asked in (None, seat)
        if same_person or self._since_click >= HANDS_OFF:
            self._last_asked = seat
            self._ask_person()

    def _ask_person(self) -> None:
        self.view.present(Offer(rules.legal_moves(self.match.state), self.commit))

    def _computer_move(self) -> Move | None:
        match = self.match
        if match.player.kind == HUMAN:
            return STOP  # Nobody is asked when it is the only move.
        if self._thinking is None:
            self._thinking = Sliced(self._bots.think(match.player.kind, match.state, match.whim))
        return self._thinking.advance()

    def _has_waited_enough(self) -> bool:
        """Before a computer's move."""
        match = self.match
        can_be_undone = match.player.kind != HUMAN and match.undo_point(any_depth=False) is not None
        if can_be_undone and self._since_move < TIME_TO_UNDO:
            return False
        return self._hurried or self._since_clips >= self.view.thinking_pause / self.clips.pace
