"""A stretch's setbacks, and what one trial was aimed at."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("trials", sa.Column("setbacks", sa.Integer))
    op.add_column("trials", sa.Column("aim", sa.JSON))
