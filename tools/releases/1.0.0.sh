# The files of release 1.0.0. tools/release-files runs this, and defines the commands.

# One pattern with everything that a file can state, in every format.
write files/glider.rle '#CXRLE Pos=-7,12 Gen=100' '#N Glider' '#O Richard K. Guy' '#C The smallest spaceship.' \
    '#C Its speed is c/4 → diagonal.' 'x = 3, y = 3, rule = B3/S23' 'bo$2bo$3o!'
for extension in rle.gz mc mc.gz cells lif json txt png svg gif; do
    lifekit convert files/glider.rle -o "files/glider.$extension"
done
lifekit convert files/glider.rle --to life105 -o files/glider-105.lif

# Lifekit reads dblife but does not write it, so this file is typed.
printf '%s\n' '! "main" (cells 5 length 3 width 3 generation 4)' '2k1h@!' '.O' '2.O' '3O' >files/glider.l

# Another rule and a grid, in every format that holds them.
for extension in rle mc cells lif; do
    lifekit convert files/glider.lif --rule B36/S23:T30,40 -o "files/torus.$extension"
done
lifekit convert files/glider.lif --rule B36/S23:T30,40 --to life105 -o files/torus-105.lif

# Every family of rule and every kind of grid.
while read -r name rule; do
    write "files/$name.rle" '#CXRLE Pos=-1,-1' "x = 3, y = 3, rule = $rule" 'bo$2bo$3o!'
done <<'RULES'
isotropic B2-a/S12
hexagonal B2/S34H
von-neumann B13/S012V
b0 B03/S23
map MAPAAD//w
named-rule WireWorld
dead-edges B3/S23:P8,6
shifted-torus B3/S23:T8+1,6
klein-bottle B3/S23:K8*,6
cross-surface B3/S23:C8,6
sphere B3/S23:S8
tube B3/S23:T0,6
RULES

# Positions beyond 32 bits, and a generation beyond 64.
for extension in rle mc; do
    write "files/far.$extension" '#CXRLE Pos=5000000000,-6000000000 Gen=100000000000000000000' 'x = 3, y = 3' 'bo$2bo$3o!'
done

# Boards, whose margins count.
for extension in json txt cells; do
    write "files/board.$extension" '[[0,1,0,0,0],[0,0,1,0,0],[1,1,1,0,0],[0,0,0,0,0]]'
done

# Every form of claim.
write suite/claims/block.cells '#N Block' '#C expect: still' 'x = 2, y = 2' '2o$2o!'
write suite/claims/blinker.mc '#N Blinker' '#O John Conway' '#C expect: period 2' 'x = 3, y = 1' '3o!'
write suite/claims/diehard.rle '#N Diehard' '#C expect: dies at 130' 'x = 8, y = 3' '6bo$2o$bo3b3o!'
write suite/claims/r-pentomino.rle '#N R-pentomino' '#O John Conway' '#C expect: population 116 at 1103' \
    'x = 3, y = 3' 'b2o$2o$bo!'
printf '%s\n' '#N Glider' '#O Richard K. Guy' '#C expect: period 4 moves 1,1' '#C expect: apgcode xq4_153' \
    'x = 3, y = 3' 'bo$2bo$3o!' | lifekit convert - --to life105 -o suite/claims/glider.lif

# Goldens from update -g.
mkdir suite/update
cp files/glider.rle.gz files/board.json files/klein-bottle.rle files/isotropic.rle files/b0.rle suite/update
write suite/update/replicator.rle '#N Replicator' '#O Nathan Thompson' 'x = 5, y = 5, rule = B36/S23' \
    '2b3o$bo2bo$o3bo$o2bo$3o!'
lifekit update suite/update -g 13

# Release 1.0.0 cannot write LifeHistory, so this input is typed. Its golden has two states.
# It uses states 1 to 5, which do not change how it evolves. State 6 would.
mkdir suite/history
printf '%s\n' '#N Glider' '#O Richard K. Guy' 'x = 5, y = 5, rule = LifeHistory' '.A$2BC$AEA$3.D$4.B!' \
    >suite/history/glider.rle
lifekit update suite/history -g 4,30

# Goldens from evolve --every.
lifekit evolve files/glider.rle -g 4 --every 2 -o suite/every/
lifekit evolve files/torus.mc -g 60 --every 60 -o suite/every/
lifekit evolve files/board.txt -g 6 --every 6 -o suite/every/

# A few cases from conform --save. Boards of 0 and 1 cannot state joined edges, so those have a suite of their own.
lifekit conform --save "$work/boards"
lifekit conform --format life106 --save "$work/plane"
lifekit conform --edges wrap --save "$work/wrapped"
mkdir suite/conform wrapped-suite
cp "$work"/boards/4-rows-7-columns.* "$work"/boards/one-row.* "$work"/plane/growth-past-zero.* "$work"/plane/empty.* \
    suite/conform
cp "$work"/wrapped/4-rows-7-columns.* wrapped-suite
