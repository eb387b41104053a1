import { at } from '#core/at.ts';
import { DRILL_GROUPS, DRILLS, drillOf } from '#core/games/tetris/drills/catalogue.ts';
import { isOwed } from '#core/games/tetris/drills/schedule.ts';
import { Segments, Tiles } from '#widgets/controls.tsx';
import { Icon } from '#widgets/icon.tsx';
import { drillRecords } from '../../model/preferences.ts';
import { t } from '../../text.ts';
import { drillName, successText } from '../figures.ts';
import type { FormProps } from './fields.tsx';

export function DrillPicker({ options, change }: FormProps) {
  const { id: chosen, group } = drillOf(options.drillId);
  const records = drillRecords.value;
  const drillsOf = (wanted: string) => DRILLS.filter((drill) => drill.group === wanted);
  const enter = (wanted: string) => {
    const drills = drillsOf(wanted);
    change({ drillId: (drills.find(({ id }) => !records[id] || isOwed(records, id)) ?? at(drills, 0)).id });
  };
  const drills = drillsOf(group);
  const tiles = drills.map(({ id }, index) => ({
    value: id,
    label: drillName(id),
    content: (
      <>
        <strong class="row">
          {group === 'opener' ? drillName(id) : index + 1}
          {records[id] && (
            <span class={`row ${isOwed(records, id) ? 'bad' : 'good'}`}>
              <Icon name={isOwed(records, id) ? 'again' : 'check'} />
            </span>
          )}
        </strong>
        {records[id] && <small>{successText(id)}</small>}
      </>
    ),
  }));
  return (
    <>
      <Segments
        label={t('drills.group')}
        value={group}
        options={DRILL_GROUPS.map((value) => ({ value, label: t(`drills.${value}`) }))}
        onChange={enter}
      />
      <Tiles
        label={t('mode.drills')}
        class="tetris-drills"
        columns={drills.length / 2}
        value={chosen}
        options={tiles}
        onChange={(drillId) => change({ drillId })}
      />
    </>
  );
}
