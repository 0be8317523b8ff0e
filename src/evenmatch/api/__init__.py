"""What each command does, as a Python call. Each loads what it needs when it is called."""

from evenmatch.api.evaluating import ControllerEvaluation, evaluate_log, evaluate_recall, evaluate_task
from evenmatch.api.evaluating_play import PlayEvaluation, evaluate_campaign, evaluate_director
from evenmatch.api.evaluating_populations import (
    ForecastEvaluation,
    evaluate_forecasts,
    evaluate_items,
    evaluate_knobs,
    evaluate_topics,
)
from evenmatch.api.evaluating_retention import evaluate_retention
from evenmatch.api.experiments import Reproduction, SweepResults, reproduce, sweep
from evenmatch.api.exporting import ExportedModel, copy_engine_files, export
from evenmatch.api.fight import evaluate_fight, train_fight
from evenmatch.api.fitting import FitSummary, GameSummary, fit_game, fit_players
from evenmatch.api.opponents import train_custom
from evenmatch.api.serving import RunningServer, relearn, serve, simulate
from evenmatch.api.studies import StudyReport, analyze_study, export_study, new_study, simulate_study, study_power
from evenmatch.api.training import ControllerTraining, train_recall, train_task
from evenmatch.difficulty.retention.evaluation import Retention
from evenmatch.learn.settings import PPOSettings
from evenmatch.logs.columns import Columns

__all__ = [
    "Columns",
    "ControllerEvaluation",
    "ControllerTraining",
    "ExportedModel",
    "FitSummary",
    "ForecastEvaluation",
    "GameSummary",
    "PPOSettings",
    "PlayEvaluation",
    "Reproduction",
    "Retention",
    "RunningServer",
    "StudyReport",
    "SweepResults",
    "analyze_study",
    "copy_engine_files",
    "evaluate_campaign",
    "evaluate_director",
    "evaluate_fight",
    "evaluate_forecasts",
    "evaluate_items",
    "evaluate_knobs",
    "evaluate_log",
    "evaluate_recall",
    "evaluate_retention",
    "evaluate_task",
    "evaluate_topics",
    "export",
    "export_study",
    "fit_game",
    "fit_players",
    "new_study",
    "relearn",
    "reproduce",
    "serve",
    "simulate",
    "simulate_study",
    "study_power",
    "sweep",
    "train_custom",
    "train_fight",
    "train_recall",
    "train_task",
]
