[M2] (lifekit)
#R B3/S23
#G 100
#N Glider
#O Richard K. Guy
#C The smallest spaceship.
#C Its speed is c/4 → diagonal.
$$$..*$...*$.***$
4 0 0 0 1
5 0 0 2 0
