"""Count the same evidence several times."""

play = 9 / 14 * 2 / 9 * 3 / 9 * 3 / 9  # the score without humidity
stay = 5 / 14 * 3 / 5 * 1 / 5 * 3 / 5

stays_in = []
for meters in (1, 2, 4, 8):
    play_score = play * (3 / 9) ** meters
    stay_score = stay * (4 / 5) ** meters
    stays_in.append(stay_score / (play_score + stay_score))
    print(f"meters: {meters}  stays in: {stays_in[-1]:.4f}")
