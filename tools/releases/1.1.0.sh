# The files of release 1.1.0. tools/release-files runs this, and defines the commands.

# A board in each new format, and drawn so small that a note gives the scale.
for extension in csv tsv pbm png; do
    write "files/board.$extension" '[[0,1,0,0,0],[0,0,1,0,0],[1,1,1,0,0],[0,0,0,0,0]]'
done
lifekit convert files/board.csv --cell-size 2 -o files/small.png

# Several states, and a rule file that travels in its pattern.
for extension in rle mc; do
    write "files/ages.$extension" 'x = 3, y = 2, rule = 345/2/256' 'ABC$pAyO!'
    write "files/history.$extension" 'x = 5, y = 5, rule = LifeHistory' '.A$2BC$AEA$3.D$4.F!'
done
write files/range.rle 'x = 3, y = 3, rule = R2,C3,S5-9,B7-8,NN:T20,20' '3A$ABA$3A!'
write files/rule-file.rle 'x = 2, y = 1, rule = Spark' 'AB!' '@RULE Spark' '@TABLE' 'n_states:3' \
    'neighborhood:vonNeumann' 'symmetries:rotate4' 'var a={1,2}' '0,a,0,0,0,a'

# Their goldens.
mkdir -p suite/update
cp files/board.csv files/ages.mc files/history.rle files/range.rle files/rule-file.rle suite/update
lifekit update suite/update -g 2
lifekit evolve files/board.pbm -g 4 --every 2 -o suite/every/

# Each new form of claim.
write suite/claims/t-tetromino.rle '#C expect: lifespan 9' '#C expect: census 4 xp2_7' 'bo$3o!'
write suite/claims/row.rle '#C expect: becomes xp15_4r4z4r4' '10o!'
write suite/claims/gun.rle '#C expect: gun 30' \
    '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!'
write suite/claims/switch-engine.rle '#C expect: puffer 288' '6bo$4bob2o$4bobo$4bo$2bo$obo!'
write suite/claims/space-rake.rle '#C expect: rake 20' '11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$' \
    '6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!'
