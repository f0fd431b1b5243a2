# Terms that every file of rules may use, unless it has its own of the same name. Model-written.
medicine: comprimid(os?|inhos?)|pastilhas?|remedios?|medicamentos?|medicacao|capsulas?|insulina|calmantes?|gotas|doses?|dosagem|\
  xaropes?|antibioticos?|anti inflamatorios?|analgesicos?|antidepressivos?|anticoagulantes?|diureticos?|soniferos?|laxantes?|\
  pilulas?|drageias?|supositorios?|ampolas?|saquetas?|injec?(cao|coes)|inalador|suplementos?|miligramas?|mg|\
  ben ?u ?ron|paracetamol|brufen|ibuprofeno|aspirinas?|aspegic|varfine|varfarina|sintrom|eliquis|xarelto|xanax|lorenin|lexotan|\
  valium|victan|sedoxil|stilnox|zolpidem|voltaren|nolotil|lasix|metformina|tramadol|tramal|morfina|codeina|melatonina|cortisona|\
  concor|tromalyt|cartia|plavix|aerius|valdispert|dormidina|triticum|lyrica|nimed|naprosyn|spidifen|panadol|dafalgan|zaldiar|clonix|\
  daflon|lanoxin|ventilan|risidon|diamicron|rivotril|dipirona|(?<=\bo )d[oa]s? (tensao|coracao|diabetes|colesterol|nervos|sangue|tiroide)|\
  imodium|dulcolax|buscopan|eutirox|\w+(azepam|zolam|prazol|statina|sartan|cilina|micina|oxetina|profeno|fenac|dipina)|\w{3,}(olol|pril)
# What may follow "tomar" and be no medicine. Anything else is taken for one, whatever its name.
wholesome: '( (o|a|os|as|um|uma|uns|umas|mais|outr[oa]|dois|duas|tres|meu|minha|seu|sua|seus|suas|teu|tua|ess[ea]|est[ea]|algum|alguma|bom|boa|bel[oa]|\
    muit[oa]|bastante|tod[oa]|pouco|bocad\w+|cop\w+|chavenas?|xicaras?|gole|de|ja|agora|hoje|la|so|sempre|primeiro))* \
  (banh\w+|duche|chuveiro|cafe\w*|bica|galao|cha|chas|chazinho|leite\w*|agua|sumos?|sucos?|sopa|sopinha|caldo|canja|cevada|chocolate|iogurte|\
    limonada|refresco|bebida|vinho|cerveja|cop(o|ito|inho)(?! d)|gelado|sorvete|((a|ao|o) )?(pequeno almoco|lanche)(?! [oa]s? )|almoco|jantar|refeicao|refeicoes|\
    ar|sol|folego|conta|cuidado|atencao|notas?|tempo|decis\w+|providencias|precaucoes|medidas|iniciativa|liberdade|coragem|juizo|gosto|parte|partido|posse|\
    conhecimento|lugar|assento|rumo|caminho|autocarro|onibus|comboio|trem|metro|taxi|barco|aviao|elevador|emprestad[oa]|como exemplo|a (mal|peito|serio))'
