"""Whether an answer came promptly. Those from before were not timed, so none did."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "answers", sa.Column("prompt", sa.Boolean(), nullable=False, server_default=sa.false())
    )
