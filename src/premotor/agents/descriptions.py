"""What a calling agent is told about each operation."""

OVERVIEW = (
    "Premotor drives a robot arm at a table. Call look to see the objects, plan to have a request planned and "
    "rehearsed, and execute to ask a person to approve that plan and to carry it out. Only a person can approve. "
    "Positions are in metres: x points away from the robot, y to its left, and the table top is at z = 0."
)
LOOK = (
    "Look at the table. Returns each object's id, type, colours, position and size, and a picture with the ids marked. "
    "The arm may move its camera, and touches nothing."
)
PLAN = (
    "Plan a request and rehearse it in simulation. No object is moved. The request is plain English, such as "
    '"put the apple in the bowl", or calls of the plan language with the ids from look, such as '
    '"put(apple_1, in(blue_bowl_1)); put(mug_1, at(0.5, -0.2))" or "swap(apple_1, mug_1)". '
    "It replaces any plan that is waiting. If the outcome is needs_approval, the plan passed every check: pass its "
    "plan_id to execute. If it is needs_answer, the message is a question: reply with answer. If it is declined or "
    "no_plan, the message says why."
)
ANSWER = "Answer the question that plan or answer has just returned. The result is like that of plan."
EXECUTE = (
    "Ask a person to approve the plan with this plan_id, and carry it out if they do. You cannot approve it yourself. "
    "The outcome done means that the camera has confirmed the goals. After needs_approval, rejected or error, read "
    "the message, and tell the person."
)
STOP = "Stop the arm at once, also while execute is running. It holds where it is, and keeps its load."
