"""What Birdie says when the teacher reveals an answer: the answer itself, and then any reason."""

from golf_learn.tutor.equations import total_of
from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.choose import Choose, round_terms
from golf_learn.tutor.questions.mistake import FindMistake
from golf_learn.tutor.questions.sum import Sum
from golf_learn.tutor.questions.true_or_false import TRUE, TrueOrFalse


def telling(attempt: Attempt) -> Message:
    question, answer = attempt.question, attempt.question.answer
    if question.is_puzzle:  # its praise is the answer, worked out
        return question.praise_for(attempt.tries[-1])
    said = message("whiteboard.told.answer", answer=question.named(answer))
    match question:
        case TrueOrFalse():
            said = message(f"whiteboard.told.{'true' if answer == TRUE else 'false'}")
        case FindMistake(working=one, claims=claims):
            wrong = claims[answer - 1]
            said = message("whiteboard.told.mended", sum=one.written, right=one.answer, wrong=wrong)
        case Choose(rule=rule, aim=aim, options=options) if not options[answer - 1].rest:
            if rule == "near" and aim:
                return _about(aim, options[answer - 1].answer)
            if rule in ("lowest", "highest") or (aim and aim.rest):
                return question.praise()  # which names the number
    return then(said, question.praise()) if question.shows_why else said


def _about(aim: Sum, answer: int) -> Message:
    if not aim.rest:
        return message("whiteboard.told.near", aim=aim.written, answer=answer)
    easy = total_of(*round_terms(aim))
    code = "whiteboard.told.about" if easy.answer == answer else "whiteboard.told.nearest"
    return message(code, answer=answer, easy=easy.filled(easy.answer))
