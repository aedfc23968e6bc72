"""The work that a grown-up has set each child."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "set_work",
        sa.Column("child_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
        sa.Column("set_at", sa.DateTime(), nullable=False),
        sa.Column("begun_at", sa.DateTime()),
        sa.Column("done_at", sa.DateTime()),
        sa.Column("played", sa.Text(), nullable=False),
        sa.Column("flagged", sa.Text(), nullable=False),
        sa.Column("taken_back", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("child_id", "kind", "what", name="pk_set_work"),
        sa.ForeignKeyConstraint(
            ["child_id"], ["children.id"], name="fk_set_work_child_id", ondelete="CASCADE"
        ),
    )
