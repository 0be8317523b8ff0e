"""What a participant's link carried, and the design that a pilot met."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("participants", sa.Column("link", sa.JSON))
    op.add_column("participants", sa.Column("design", sa.JSON))
