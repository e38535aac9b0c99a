"""The results, for the noticeboard: the night's news at the top, and the standings below it."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from tournament.events.printed import Bulletin, Printable, PrintJob
from tournament.events.rankings import Rankings
from tournament.files.fonts import BOLD, PLAIN, SERIF, wrap
from tournament.files.paper import lists
from tournament.files.paper.lists import Heading, draw_list, evenly, list_sheets
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import Box, Pen

# Lengths are in points.
NEWS_SIZE = 14
NEWS_LINE = 18
TITLE_SIZE = 18
TITLE_HEIGHT = 40
TALLEST_ROW = 36
BLOCKS_ACROSS = 2


def _sheets(job: PrintJob) -> Iterator[Sheet]:
    """Yield the news with as many places as fit below it, and then the rest of the places."""
    bulletin = job.bulletin()
    layout = Layout(job.paper)
    body = layout.body
    news = _news_lines(bulletin, body.width)
    standings = bulletin.standings
    headings = _headings(standings)
    rows = _rows(standings)
    notes = []
    for note in standings.notes:
        notes += wrap(note, body.width, PLAIN, lists.NOTE_SIZE)

    news_height = NEWS_LINE * len(news)
    notes_height = lists.NOTE_LINE_HEIGHT * len(notes) + lists.GAP_ABOVE_NOTES
    height_for_rows = body.height - news_height - TITLE_HEIGHT - lists.TITLES_HEIGHT - notes_height
    most_rows_down = max(0, int(height_for_rows // lists.LOWEST_ROW))
    first_rows = rows[: most_rows_down * BLOCKS_ACROSS]
    later_rows = rows[len(first_rows) :]

    def draw_first_page(pen: Pen, _: Box) -> None:
        blocks = 1 if len(first_rows) <= most_rows_down else BLOCKS_ACROSS
        rows_down = ceil(len(first_rows) / blocks)
        row_height = min(TALLEST_ROW, height_for_rows / rows_down)
        list_height = lists.TITLES_HEIGHT + rows_down * row_height + lists.GAP_ABOVE_NOTES
        top, title, room, foot = body.rows(news_height, TITLE_HEIGHT, list_height, None)
        _draw_news(news, pen, top)
        _, title = title.rows(TITLE_HEIGHT / 3, None)
        pen.text(title, bulletin.standings_title, TITLE_SIZE, SERIF)
        for index, block in enumerate(room.grid(blocks, gap=lists.GAP_BETWEEN_LISTS)):
            start = index * rows_down
            draw_list(pen, block, headings, first_rows[start : start + rows_down], row_height)
        _draw_lines(notes, pen, foot, size=lists.NOTE_SIZE, height=lists.NOTE_LINE_HEIGHT)

    if first_rows:
        yield Sheet(layout, bulletin.title, draw_first_page, when=bulletin.when)
    else:
        for page_lines in evenly(news, int(body.height // NEWS_LINE)):
            yield Sheet(layout, bulletin.title, partial(_draw_news, page_lines), when=bulletin.when)
    if later_rows:
        yield from list_sheets(
            layout,
            bulletin.standings_title,
            headings,
            later_rows,
            about="Continued" if first_rows else "",
            when=bulletin.when,
            notes=standings.notes,
            side_by_side=BLOCKS_ACROSS,
        )
    for title, rankings in bulletin.further_lists:
        yield from list_sheets(
            layout, title, _headings(rankings), _rows(rankings), notes=rankings.notes
        )


def _headings(rankings: Rankings) -> list[Heading]:
    return [
        Heading("Place", "centre", BOLD),
        Heading(rankings.competitor, share=1),
        Heading(rankings.measure, "right", BOLD),
    ]


def _rows(rankings: Rankings) -> list[list[object]]:
    return [[placing.place, placing.name, placing.marked_figure] for placing in rankings.overall]


def _news_lines(bulletin: Bulletin, width: float) -> list[str]:
    """Return the paragraphs as lines that fit the page, with a blank one between paragraphs."""
    lines: list[str] = []
    for paragraph in bulletin.paragraphs:
        if lines and paragraph:
            lines.append("")
        for line in paragraph:
            lines += wrap(line, width, PLAIN, NEWS_SIZE)
    return lines


def _draw_news(lines: Sequence[str], pen: Pen, box: Box) -> None:
    _draw_lines(lines, pen, box, size=NEWS_SIZE, height=NEWS_LINE)


def _draw_lines(lines: Sequence[str], pen: Pen, box: Box, *, size: float, height: float) -> None:
    heights = [height] * len(lines)
    for line, line_box in zip(lines, box.rows(*heights), strict=True):
        pen.text(line_box, line, size)


# It has no description, as it is offered beside the notice and not on the Print page.
RESULTS_SHEET = Printable("The results", "", _sheets)
