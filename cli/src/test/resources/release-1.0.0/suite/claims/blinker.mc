[M2] (lifekit)
#R B3/S23
#N Blinker
#O John Conway
#C expect: period 2
$$$$$$$***$
4 0 1 0 0
