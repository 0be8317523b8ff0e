"""A game that speaks Godot RL Agents' protocol from the game's side: a tug of war, in rounds of 20 steps."""

import contextlib
import json
import socket
import struct
import threading
import time

TICKS = 20
DISCRETE = {"pull": {"size": 3, "action_type": "discrete"}, "brace": {"size": 2, "action_type": "discrete"}}
CONTINUOUS = {"pull": {"size": 1, "action_type": "continuous"}, "lean": {"size": 2, "action_type": "continuous"}}


def framed(message):
    data = message if isinstance(message, bytes) else json.dumps(message).encode()
    return struct.pack("<I", len(data)) + data


class Agent:
    lead = ticks = 0

    def obs(self):
        return {"obs": [self.lead / 10, self.ticks / TICKS]}

    def act(self, action):
        pull = action["pull"]
        self.lead += pull[0] if isinstance(pull, list) else pull - 1
        self.ticks += 1


class StandIn(threading.Thread):
    """`changes` are fields of its env_info. With `restarts_at_once`, the frame that says `done` shows the new round.

    At step `fails_at`, it sends the bytes `fault` and hangs up; or, if `fault` is None, says no more.
    """

    gives_final_lead = False

    def __init__(self, agents=3, actions=DISCRETE, restarts_at_once=True, fails_at=None, fault=b"", **changes):
        super().__init__(daemon=True)
        self.agents, self.actions, self.changes = [Agent() for _ in range(agents)], actions, changes
        self.restarts_at_once, self.fails_at, self.fault = restarts_at_once, fails_at, fault
        self.steps, self.heard = 0, []
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.env = f"godot:{self.port}"
        self.start()

    def run(self):
        for _ in range(3000):
            with (
                contextlib.suppress(ConnectionRefusedError),
                socket.create_connection(("127.0.0.1", self.port)) as link,
            ):
                return self.serve(link)
            time.sleep(0.02)
        return None

    def serve(self, link):
        with link.makefile("rb") as stream:
            while (head := stream.read(4)) and "close" not in self.heard:
                message = json.loads(stream.read(struct.unpack("<I", head)[0]))
                self.heard += [message["type"]] * (message["type"] not in self.heard)
                if self.steps == self.fails_at and self.fault is not None:
                    link.sendall(self.fault)
                    break
                if self.steps != self.fails_at and (reply := self.answer(message)):
                    link.sendall(framed(reply))

    def answer(self, message):
        count = len(self.agents)
        if message["type"] == "env_info":
            spaces = {"observation_space": [{"obs": {"size": [2], "space": "box"}}] * count}
            spaces |= {"action_space": [self.actions] * count, "agent_policy_names": ["shared_policy"] * count}
            return {"type": "env_info", "n_agents": count} | spaces | self.changes
        if message["type"] == "reset":
            self.agents = [Agent() for _ in range(count)]
            return {"type": "reset"} | self.seen()
        if message["type"] != "action":
            return None
        self.steps += 1
        self.restart()
        for agent, action in zip(self.agents, message["action"], strict=True):
            assert list(action) == list(self.actions)
            agent.act(action)
        done = [agent.ticks == TICKS for agent in self.agents]
        leads = [agent.lead for agent in self.agents]
        if self.restarts_at_once:
            self.restart()
        seen = self.seen()
        if self.gives_final_lead:
            seen["info"] = [info | {"final_lead": lead} for info, lead in zip(seen["info"], leads, strict=True)]
        return {"type": "step", "reward": [0.0] * count, "done": done} | seen

    def restart(self):
        self.agents = [Agent() if agent.ticks == TICKS else agent for agent in self.agents]

    def seen(self):
        return {"obs": [agent.obs() for agent in self.agents], "info": [{"lead": agent.lead} for agent in self.agents]}
